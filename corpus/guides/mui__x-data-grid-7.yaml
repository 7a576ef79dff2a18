package: "@mui/x-data-grid"
major: 7
sources:
  - https://www.npmjs.com/package/@mui/x-data-grid/v/6.20.4
  - https://www.npmjs.com/package/@mui/x-data-grid/v/7.29.4
changes:
  # The compiler finds the functions whose parameter is not any.
  - element: GridColDef.valueGetter
    when:
      - { parameters: 1 }
      - { text: 'valueGetter: *\(\s*(\w+|\{[^}]*\}): *any\s*\)' }
    note: It now gets the cell's value and then the row, and no object of parameters.
  - element: GridColDef.valueFormatter
    when:
      - { parameters: 1 }
      - { text: 'valueFormatter: *\(\s*(\w+|\{[^}]*\}): *any\s*\)' }
    note: It now gets the cell's value and then the row, and no object of parameters.
  - element: gridClasses
    in:
      files: ["**"]
      string: '\.MuiDataGrid-(cellContent|cell--withRenderer|columnHeadersInner|pinnedColumnHeaders)\b'
    note: The classes cellContent, cell--withRenderer, columnHeadersInner and pinnedColumnHeaders are gone. A selector for one matches nothing.
