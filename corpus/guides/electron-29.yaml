package: electron
major: 29
sources:
  - https://github.com/electron/electron/blob/8a71f9cf57b7412304ccd37fd1638d3a87d7fed8/docs/breaking-changes.md
changes:
  - element: ContextBridge.exposeInMainWorld
    when: { argument: 2, type: [IpcRenderer] }
    note: ipcRenderer now reaches the page as an empty object. Expose functions that call it.
  - element: ContextBridge.exposeInMainWorld
    when: { argument: 2, key: ipcRenderer, type: [IpcRenderer] }
    note: As a property too, ipcRenderer now reaches the page as an empty object. Expose functions that call it.
