package: "@tiptap/react"
major: 3
sources:
  - https://www.npmjs.com/package/@tiptap/react/v/2.11.5
  - https://www.npmjs.com/package/@tiptap/react/v/3.0.1
  - https://github.com/ueberdosis/tiptap/pull/7761
changes:
  - element: useEditor
    when:
      - { argument: 1, key: immediatelyRender, is: omitted }
      - { file: [package.json], text: '"next": *"' }
    # Later releases of version 3 only warn.
    undecidable: true
    note: Under Next or on a server, the first releases throw in development unless immediatelyRender is set.
  - element: useEditor
    when:
      - { argument: 1, key: shouldRerenderOnTransaction, is: omitted }
      - { text: '=\{[^}]*\beditor\??\.(isActive|can)\(' }
    unless: { text: useEditorState }
    # The component may render again by itself.
    doubt: { text: 'onTransaction|onSelectionUpdate|\.on\([''"](transaction|selectionUpdate)' }
    note: The component no longer renders again on each transaction, so isActive and can go stale. Use useEditorState.
