package: "@tiptap/react"
major: 3
sources:
  - https://www.npmjs.com/package/@tiptap/react/v/2.11.5
  - https://www.npmjs.com/package/@tiptap/react/v/3.0.1
changes:
  - element: useEditor
    when:
      - { argument: 1, key: immediatelyRender, is: omitted }
      - { file: [package.json], text: '"next": *"' }
    note: Under Next or on a server, it now throws in development unless immediatelyRender is set.
  - element: useEditor
    when:
      - { argument: 1, key: shouldRerenderOnTransaction, is: omitted }
      - { text: '=\{[^}]*\beditor\??\.(isActive|can)\(' }
    unless: { text: useEditorState }
    note: The component no longer renders again on each transaction, so isActive and can go stale. Use useEditorState.
