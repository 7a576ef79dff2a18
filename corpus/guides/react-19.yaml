package: react
major: 19
sources:
  - https://github.com/reactjs/react.dev/blob/074828a90f07cc4cbf43bfc1e217250e2d570334/src/content/blog/2024/04/25/react-19-upgrade-guide.md
companions:
  react-dom: ^19.0.0
  react-is: ^19.0.0
  react-test-renderer: ^19.0.0
  "@types/react": ^19.0.0
  "@types/react-dom": ^19.0.0
changes:
  - element: FunctionComponent.defaultProps
    in: { files: ["**"], functionProperty: defaultProps }
    note: JSX no longer fills in a function component's defaultProps. Give its parameters defaults. Classes keep theirs.
  - kind: element-deprecated
    element: Component.propTypes
    in: { files: ["**"], member: [propTypes] }
    note: React no longer checks propTypes, and says nothing of it.
  - element: Component.contextTypes
    in: { files: ["**"], member: [contextTypes, childContextTypes, getChildContext] }
    note: Legacy context is gone, so a child no longer gets what getChildContext returns. Use createContext.
  - element: ClassAttributes.ref
    when: { is: string }
    note: A string is no longer a ref. Pass a callback or a ref object.
replacements:
  global.JSX: [React.JSX]
