package: react-router
major: 7
sources:
  - https://github.com/remix-run/react-router/blob/07f2a3bcc72cf5d9370df6d3b45e288ea094a42e/docs/upgrading/v6.md
  - https://www.npmjs.com/package/react-router/v/7.0.0
changes:
  - element: PathRouteProps.path
    also: [RouteObject.path]
    when: [{ matches: '[^/]/\*$' }, { text: '\w/\*[''"]' }]
    unless: { file: ["src/**/*.{js,jsx,ts,tsx}"], text: "v7_relativeSplatPath: true" }
    undecidable: true
    note: Under a path that ends in a *, a relative link now starts from the whole address, with what the * matched.
