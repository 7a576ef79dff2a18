package: eslint
major: 10
sources:
  - https://github.com/eslint/eslint/blob/028f213c8304025891dd250ad83c33600955ec22/docs/src/use/migrate-to-10.0.0.md
  - https://www.npmjs.com/package/eslint/v/10.0.0
changes:
  - element: ESLINT_USE_FLAT_CONFIG
    in: { files: [".eslintrc.{js,cjs}"], key: extends }
    when: { file: [package.json], text: "ESLINT_USE_FLAT_CONFIG=false" }
    note: The variable no longer turns the eslintrc format on. Move the settings to eslint.config.js.
  # Another dependency may still bring these two.
  - element: "@eslint/js"
    in: { files: &config ["eslint.config.*"], imports: "@eslint/js" }
    unless: { file: [package.json], text: '"@eslint/js"' }
    undecidable: true
    note: ESLint no longer brings this package, so the project must install it.
  - element: "@eslint/eslintrc"
    in: { files: *config, imports: "@eslint/eslintrc" }
    unless: { file: [package.json], text: '"@eslint/eslintrc"' }
    undecidable: true
    note: ESLint no longer brings this package, so the project must install it.
