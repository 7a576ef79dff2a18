package: electron
major: 20
sources:
  - https://www.electronjs.org/docs/latest/breaking-changes
changes:
  - element: BrowserWindowConstructorOptions.webPreferences
    when:
      - { key: preload, is: passed }
      - { key: sandbox, is: omitted }
      - file: ["**/*[pP]reload*.{js,cjs,ts}", "**/preload/index.{js,cjs,ts}"]
        text: '(require\(|from )[''"](node:)?(fs|fs/promises|os|child_process|net)[''"]'
    unless:
      - { key: nodeIntegration, equals: true }
      - { key: nodeIntegrationInWorker, equals: true }
    note: The window is now sandboxed by default, so its preload script can't load Node's modules. Set sandbox to false.
