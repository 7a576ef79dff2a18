package: i18next
major: 21
sources:
  - https://www.npmjs.com/package/i18next/v/20.6.1
  - https://www.npmjs.com/package/i18next/v/21.0.0
changes:
  - element: i18n.init
    when:
      - { file: ["**/*.json"], text: '_plural(?<!msgid_plural)" *:' }
      - { argument: 1, key: compatibilityJSON, is: omitted }
    # The new keys may be there too, a plugin may pick the plural, and a test may have its own resources.
    doubt:
      - { file: ["**/*.json"], text: '_one" *:' }
      - { text: "i18next-(icu|fluent)" }
      - { path: ["**/*.{test,spec}.*", "**/{test,tests,__tests__,__mocks__}/**"] }
    note: Keys that end in _plural are no longer used. Rename them to _one and _other, or set compatibilityJSON to v3.
