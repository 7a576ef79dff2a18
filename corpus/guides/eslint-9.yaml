package: eslint
major: 9
sources:
  - https://www.npmjs.com/package/eslint/v/8.57.0
  - https://www.npmjs.com/package/eslint/v/9.0.0
changes:
  - element: eslintrc
    in: { files: [".eslintrc.{js,cjs}"], key: extends }
    unless:
      - { file: ["eslint.config.*"] }
      - { file: [package.json], text: ESLINT_USE_FLAT_CONFIG }
    # These run ESLint themselves, and may still ask for the old format.
    doubt:
      file: [package.json]
      text: "next lint|react-scripts|vue-cli-service|ng lint|expo lint|@nx/|@nrwl/|gatsby"
    note: An eslintrc file is no longer read by default. Move its settings to eslint.config.js.
  - element: eslint:recommended
    in: { files: ["eslint.config.*"], string: '^[''"]eslint:(recommended|all)[''"]$' }
    unless: { text: "FlatCompat|extends" }
    note: A string in the list of configurations now throws. Take the configuration from @eslint/js.
