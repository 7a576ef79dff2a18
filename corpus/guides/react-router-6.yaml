package: react-router
major: 6
sources:
  - https://github.com/remix-run/react-router/blob/084a54d08abf977f11ff8811a7031e227de55424/docs/upgrading/v5.md
changes:
  - element: RouteProps.path
    when: { matches: '\(|\*.|[^/]\*' }
    note: A path can no longer hold a regular expression, and a * must be its whole last segment.
  - element: Route
    when: { argument: 1, key: children, is: passed }
    note: Its children are now nested routes. What it shows goes in the prop element.
