package: "@mui/material"
major: 6
sources:
  - https://www.npmjs.com/package/@mui/material/v/5.16.7
  - https://www.npmjs.com/package/@mui/material/v/6.0.0
changes:
  - element: Autocomplete
    when:
      - { argument: 1, key: onInputChange, parameters: 3 }
      - { text: '([!=]==?|case) *[''"]reset[''"]' }
    note: The reason that onInputChange gets is no longer reset after a choice or a blur. It is selectOption, removeOption or blur.
