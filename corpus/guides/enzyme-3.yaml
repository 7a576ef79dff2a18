package: enzyme
major: 3
sources:
  - https://www.npmjs.com/package/enzyme/v/2.9.1
  - https://www.npmjs.com/package/enzyme/v/3.11.0
changes:
  - element: adapter
    in: { files: ["**"], imports: enzyme }
    unless: { file: [package.json], text: enzyme-adapter }
    undecidable: true
    note: Rendering throws until some file passes an adapter for the project's React to configure.
  - element: Wrapper.getNode
    in: { files: ["**"], method: getNode }
    when: { argument: this, type: [ReactWrapper, ShallowWrapper] }
    note: It now throws. Use instance or getElement.
  - element: Wrapper.getNodes
    in: { files: ["**"], method: getNodes }
    when: { argument: this, type: [ReactWrapper, ShallowWrapper] }
    note: It now throws. Use getElements.
