package: rimraf
major: 4
sources:
  - https://www.npmjs.com/package/rimraf/v/3.0.2
  - https://www.npmjs.com/package/rimraf/v/4.4.1
changes:
  - element: sync
    when:
      - { text: '[''"`][^''"`\n]*\*[^''"`\n]*[''"`]' }
      - { argument: 1, matches: '\*' }
      - { argument: 2, key: glob, is: omitted }
    note: A pattern is now a plain path, so nothing is removed. Pass the option glob.
