package: react-dom
major: 19
sources:
  - https://github.com/reactjs/react.dev/blob/074828a90f07cc4cbf43bfc1e217250e2d570334/src/content/blog/2024/04/25/react-19-upgrade-guide.md
  - https://www.npmjs.com/package/react-dom/v/19.0.0
  - https://www.npmjs.com/package/react-transition-group/v/4.4.5
  - https://www.npmjs.com/package/react-draggable/v/4.5.0
  - https://www.npmjs.com/package/react-quill/v/2.0.0
  - https://www.npmjs.com/package/react-input-mask/v/2.0.4
  - https://www.npmjs.com/package/react-sortable-hoc/v/2.0.0
  - https://www.npmjs.com/package/@testing-library/react-hooks/v/8.0.1
  - https://www.npmjs.com/package/antd/v/5.27.0
companions:
  react: ^19.0.0
  "@types/react": ^19.0.0
  "@types/react-dom": ^19.0.0
changes:
  - kind: element-deprecated
    element: react-dom/test-utils.act
    note: Import act from react.
  - element: href
    in: { files: ["**/*.{js,jsx,tsx}"], string: '^[''"]javascript:\s*(void|;)' }
    when: { text: 'href=\{?[''"]javascript:' }
    doubt:
      - { text: preventDefault }
      - { path: ["**/*.{test,spec}.*", "**/{test,tests,__tests__}/**"] }
    note: A link to a javascript URL now throws when it is clicked.
  # Libraries that use what is gone. One with a later version that fits is left out, since it moves too.
  - element: react-transition-group.Transition
    in: { files: ["**"], imports: react-transition-group, names: [CSSTransition, Transition] }
    when: { argument: 1, key: nodeRef, is: omitted }
    # Next's app folder runs on Next's own copy of React, whichever version the project has.
    doubt: &app { file: ["{,src/}app/**/page.{js,jsx,ts,tsx}"] }
    note: Without nodeRef, a transition calls findDOMNode, which is gone.
  - element: react-draggable.Draggable
    in: { files: ["**"], imports: react-draggable, names: [default, DraggableCore] }
    when: { argument: 1, key: nodeRef, is: omitted }
    doubt: *app
    note: Without nodeRef, it calls findDOMNode, which is gone.
  - element: react-quill.ReactQuill
    in: { files: ["**"], imports: react-quill, names: [default] }
    when: { argument: 1, is: passed }
    doubt: *app
    note: The editor calls findDOMNode, which is gone.
  # It is often loaded by a dynamic import, which binds no name.
  - element: react-quill
    in: { files: ["**"], imports: react-quill }
    doubt: [*app, { text: 'react-quill/|from [''"]react-quill' }]
    note: The editor that this loads calls findDOMNode, which is gone.
  - element: react-input-mask.InputMask
    in: { files: ["**"], imports: react-input-mask, names: [default] }
    when: { argument: 1, is: passed }
    doubt: [*app, { file: [package.json], text: '"react-input-mask": "(\W*3|next)' }]
    note: The input calls findDOMNode, which is gone.
  - element: react-transition-group/CSSTransition
    in: { files: ["**"], imports: react-transition-group/CSSTransition, names: [default] }
    when: { argument: 1, key: nodeRef, is: omitted }
    doubt: *app
    note: Without nodeRef, a transition calls findDOMNode, which is gone.
  - element: react-transition-group/Transition
    in: { files: ["**"], imports: react-transition-group/Transition, names: [default] }
    when: { argument: 1, key: nodeRef, is: omitted }
    doubt: *app
    note: Without nodeRef, a transition calls findDOMNode, which is gone.
  - element: react-sortable-hoc.SortableContainer
    in:
      files: ["**"]
      imports: react-sortable-hoc
      names: [SortableContainer, SortableElement, SortableHandle, sortableContainer, sortableElement, sortableHandle]
    doubt: *app
    note: The component that it makes calls findDOMNode, which is gone.
  - element: "@testing-library/react-hooks.renderHook"
    in: { files: ["**"], imports: "@testing-library/react-hooks", names: [renderHook] }
    # It takes react-test-renderer in place of react-dom wherever that is installed.
    doubt:
      - { text: "react-hooks/(native|server)" }
      - { file: [package.json], text: '"react-test-renderer"' }
      - file: [package-lock.json, yarn.lock, pnpm-lock.yaml]
        text: 'node_modules/react-test-renderer"|^ *"?/?react-test-renderer[@/]'
    note: It calls render of react-dom, which is gone. Use renderHook from @testing-library/react.
  - element: antd.message
    in: { files: ["**"], imports: antd, names: [message, notification] }
    when: { file: [package.json], text: '"antd": "\W*[45]\.' }
    unless: { file: [package.json], text: v5-patch-for-react-19 }
    # The import still works, a test may mock the methods, and the usual repair is in another file.
    undecidable: true
    note: In antd 4 and 5, its static methods look in react-dom for createRoot or render. Both are gone, so nothing shows.
