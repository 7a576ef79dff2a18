package: "@remix-run/react"
major: 2
sources:
  - https://github.com/remix-run/remix/blob/008f370af668a7990864577837dc298cad1d3fc9/docs/start/v2.md
  - https://www.npmjs.com/package/@remix-run/react/v/2.0.0
changes:
  - element: Route.CatchBoundary
    in: { files: &routes ["app/root.*", "app/routes/**"], exports: [CatchBoundary] }
    unless: &early { file: ["remix.config.*"], text: "v2_errorBoundary: *true" }
    note: The export is ignored. A thrown response now goes to ErrorBoundary.
  - element: Route.ErrorBoundary
    in: { files: *routes, exports: [ErrorBoundary] }
    when: { parameters: 1 }
    unless: *early
    note: It no longer gets the error as a prop. Call useRouteError.
  - element: Route.meta
    in: { files: *routes, exports: [meta] }
    unless: { file: ["remix.config.*"], text: "v2_meta: *true" }
    note: It must now return a list of tags, and an object throws.
  - element: Route.file
    in: { files: ["app/routes/index.*", "app/routes/*/**/*.*"], exports: [default, loader, action] }
    unless:
      - { path: ["app/routes/*/{index,route}.*"] }
      - { file: ["remix.config.*"], text: 'v2_routeConvention: *true|\broutes\b *[:(]' }
    doubt: { path: ["**/components/**", "**/*.{test,spec,stories}.*"] }
    note: Routes are now flat files with dots in their names, and an index is _index. This file no longer serves its path.
