package: "@mantine/core"
major: 8
sources:
  - https://www.npmjs.com/package/@mantine/core/v/7.17.8
  - https://www.npmjs.com/package/@mantine/core/v/8.0.0
changes:
  - element: styles/global.css
    in: { files: ["**"], imports: "@mantine/core/styles/global.css" }
    unless: { text: 'default-css-variables|@mantine/core/styles(\.layer)?\.css' }
    note: This file no longer holds the reset and the CSS variables. Import baseline.css and default-css-variables.css too.
