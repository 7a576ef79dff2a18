package: eslint-config-next
major: 16
sources:
  - https://www.npmjs.com/package/eslint-config-next/v/15.5.0
  - https://www.npmjs.com/package/eslint-config-next/v/16.0.0
changes:
  - element: extends
    in:
      files: ["eslint.config.*", ".eslintrc.{js,cjs}"]
      string: '^[''"](next|next/core-web-vitals|next/typescript)[''"]$'
    when: { text: 'extends[''"]?\s*[:(][^\])]*[''"]next(/core-web-vitals|/typescript)?[''"]' }
    note: The configurations are now flat lists, which FlatCompat and an eslintrc file can't extend. Import and spread them.
