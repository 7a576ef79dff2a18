package: electron
major: 12
sources:
  - https://github.com/electron/electron/blob/7027f315cfc95591d5b2b1f378d45c2a3065e5cc/docs/breaking-changes.md
changes:
  - element: BrowserWindowConstructorOptions.webPreferences
    when:
      - { key: contextIsolation, is: omitted }
      - { key: nodeIntegration, equals: true }
    # A page that is built for browsers, or comes from the web, may never use require.
    doubt:
      - { file: [package.json], text: '"(react-scripts|@angular/cli|vite|next|parcel|parcel-bundler)"' }
      - { text: 'loadURL\(\s*[''"`]https://' }
    note: contextIsolation is now on by default, so the page has no require even with nodeIntegration.
  - element: WebPreferences.preload
    unless: { text: contextIsolation }
    undecidable: true
    note: contextIsolation is now on by default, so the page no longer sees what a preload script puts on window.
