package: ajv
major: 7
sources:
  - https://www.npmjs.com/package/ajv/v/6.12.6
  - https://www.npmjs.com/package/ajv/v/7.2.4
changes:
  - element: Ajv
    in: { files: ["**"], imports: ajv, names: [default] }
    when:
      - { text: 'new Ajv\b' }
      - {
          file: ["**/*.{js,mjs,cjs,ts}", "**/*[sS]chema*.json", "**/schema*/**/*.json"],
          text: '\bformat"?:\s*[''"](email|date|date-time|time|uri|url|uuid|ipv4|hostname)[''"]',
        }
      - { argument: 1, key: formats, is: omitted }
    unless: { text: ajv-formats }
    undecidable: true
    note: Formats such as email and date-time are no longer built in, and a schema with one throws. Add ajv-formats.
