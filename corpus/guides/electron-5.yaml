package: electron
major: 5
sources:
  - https://github.com/electron/electron/blob/7027f315cfc95591d5b2b1f378d45c2a3065e5cc/docs/breaking-changes.md
changes:
  - element: BrowserWindow
    when: { argument: 1, key: webPreferences.nodeIntegration, is: omitted }
    undecidable: true
    note: Without nodeIntegration, the page can no longer use require or process.
