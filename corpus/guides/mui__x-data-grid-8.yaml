package: "@mui/x-data-grid"
major: 8
sources:
  - https://www.npmjs.com/package/@mui/x-data-grid/v/7.29.4
  - https://www.npmjs.com/package/@mui/x-data-grid/v/8.0.0
changes:
  - element: DataGrid
    when:
      - { argument: 1, key: slots.toolbar, is: passed }
      - { argument: 1, key: showToolbar, is: omitted }
    unless: { argument: 1, key: slots.toolbar, equals: null }
    note: A toolbar slot is no longer shown unless showToolbar is set.
