package: typeorm
major: 1
sources:
  - https://github.com/typeorm/typeorm/blob/254bcb7ca21472450d01b86e4f566886938a7e3f/docs/docs/releases/1.0/02-upgrading-from-0.3.md
  - https://www.npmjs.com/package/typeorm/v/0.3.28
  - https://www.npmjs.com/package/typeorm/v/1.0.0
changes:
  - element: DataSource
    in: { files: ["**"], imports: typeorm, names: [DataSource] }
    when:
      - { text: 'new DataSource\(' }
      - { file: [package.json], text: '"mysql"\s*:' }
      - { argument: 1, key: type, matches: "^(mysql|mariadb)$" }
      - { argument: 1, key: driver, is: omitted }
    unless: { file: [package.json], text: '"mysql2"\s*:' }
    note: The package mysql is no longer loaded as a driver. Install mysql2.
