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
    note: No element has the class MuiGrid-item now, so a selector for it matches nothing.
  - element: grid2Classes
    in:
      files: ["**"]
      string: '\.MuiGrid2-\w'
    note: The classes that began with MuiGrid2 now begin with MuiGrid.
