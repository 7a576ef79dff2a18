package: "@mui/material"
major: 7
sources:
  - https://www.npmjs.com/package/@mui/material/v/6.4.0
  - https://www.npmjs.com/package/@mui/material/v/7.0.0
changes:
  - element: gridClasses.item
    in:
      files: ["**"]
      string: '\.MuiGrid-item\b'
    # Version 4, under its old name, keeps the class.
    doubt: { file: [package.json], text: '"@material-ui/core"' }
    note: No element has the class MuiGrid-item now, so a selector for it matches nothing.
  - element: grid2Classes
    in:
      files: ["**"]
      string: '\.MuiGrid2-\w'
    note: The classes that began with MuiGrid2 now begin with MuiGrid.
