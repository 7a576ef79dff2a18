package: eslint-plugin-react-hooks
major: 7
sources:
  - https://www.npmjs.com/package/eslint-plugin-react-hooks/v/5.2.0
  - https://www.npmjs.com/package/eslint-plugin-react-hooks/v/7.0.0
changes:
  - element: configs.recommended-latest
    in: { files: ["eslint.config.*"], string: '^[''"]recommended-latest[''"]$' }
    when: { text: '[hH]ooks\w*\.configs\[[''"]recommended-latest[''"]\](?!\??\.rules)' }
    note: It is now in the eslintrc format, which a flat configuration refuses. Take it from configs.flat.
