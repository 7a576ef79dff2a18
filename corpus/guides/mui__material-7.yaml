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
  - element: styles/createTheme
    in: { files: ["**"], imports: "@mui/material/styles/createTheme", names: [default] }
    note: This path is no longer exported. Import createTheme from @mui/material/styles.
  - element: styles/styled
    in: { files: ["**"], imports: "@mui/material/styles/styled", names: [default] }
    note: This path is no longer exported. Import styled from @mui/material/styles.
  - element: styles/ThemeProvider
    in: { files: ["**"], imports: "@mui/material/styles/ThemeProvider", names: [default] }
    note: This path is no longer exported. Import ThemeProvider from @mui/material/styles.
  - element: styles/useTheme
    in: { files: ["**"], imports: "@mui/material/styles/useTheme", names: [default] }
    note: This path is no longer exported. Import useTheme from @mui/material/styles.
