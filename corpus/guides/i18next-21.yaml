package: i18next
major: 21
sources:
  - https://www.npmjs.com/package/i18next/v/20.6.1
  - https://www.npmjs.com/package/i18next/v/21.0.0
changes:
  - element: i18n.init
    when:
      - { file: ["**/*.json"], text: '_plural" *:' }
      - { argument: 1, key: compatibilityJSON, is: omitted }
    note: Keys that end in _plural are no longer used. Rename them to _one and _other, or set compatibilityJSON to v3.
