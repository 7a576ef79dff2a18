package: next
major: "12.2"
sources:
  - https://www.npmjs.com/package/next/v/12.2.0
changes:
  - element: _middleware
    in: { files: ["{,src/}pages/**/_middleware.{js,jsx,ts,tsx}"], exports: [middleware, default] }
    note: A build fails on a _middleware file among the pages. One middleware file beside that folder takes their place.
