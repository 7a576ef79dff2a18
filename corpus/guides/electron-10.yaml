package: electron
major: 10
sources:
  - https://github.com/electron/electron/blob/7027f315cfc95591d5b2b1f378d45c2a3065e5cc/docs/breaking-changes.md
changes:
  - element: BrowserWindowConstructorOptions.webPreferences
    when:
      - { key: enableRemoteModule, is: omitted }
      - { key: nodeIntegration, equals: true }
      - file: ["**/*.{js,jsx,ts,tsx,vue}"]
        text: '(electron|[''"]electron[''"]\))\.remote\b|\{[^{}]*\bremote\b[^{}]*\}\s*(from|= *(window\.)?require\() *[''"]electron[''"]'
    # The window that uses it may be another one.
    doubt: { file: ["**/*.{js,jsx,ts,tsx}"], text: enableRemoteModule }
    note: Without enableRemoteModule, the module remote is now undefined in the window.
  - element: remote
    in: { files: ["**"], imports: electron, names: [remote] }
    unless: { file: ["**/*.{js,jsx,ts,tsx}"], text: enableRemoteModule }
    note: It is now undefined in a window that has no enableRemoteModule.
