package: react-router-dom
major: 6
sources:
  - https://github.com/remix-run/react-router/blob/084a54d08abf977f11ff8811a7031e227de55424/docs/upgrading/v5.md
  - https://www.npmjs.com/package/connected-react-router/v/6.9.3
  - https://www.npmjs.com/package/react-router-config/v/5.1.1
changes:
  - { kind: request-property-renamed, element: NavLinkProps.exact, to: end }
  - element: RouteProps.path
    when: { matches: '\(|\*.|[^/]\*' }
    note: A path can no longer hold a regular expression, and a * must be its whole last segment.
  - element: Route
    when: { argument: 1, key: children, is: passed }
    note: Its children are now nested routes. What it shows goes in the prop element.
  - element: LinkProps.to
    when: { matches: '^[\w.][^:]*$' }
    undecidable: true
    note: A path with no leading slash now starts from the route that renders the link, and not from the current address.
  - element: connected-react-router.ConnectedRouter
    in: { files: ["**"], imports: connected-react-router, names: [ConnectedRouter] }
    note: It hands Router a history, and Router now needs a location and a navigator. So it throws.
  - element: react-router-config.renderRoutes
    in: { files: ["**"], imports: react-router-config, names: [renderRoutes] }
    note: It renders Switch, which is gone. Use useRoutes.
replacements:
  Switch: [Routes]
  Redirect: [Navigate]
  useHistory: [useNavigate]
  useRouteMatch: [useMatch, useResolvedPath]
  RouteProps.component: [element]
  RouteProps.render: [element]
  RouteProps.exact: none
  RouteProps.strict: none
