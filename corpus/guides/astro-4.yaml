package: astro
major: 4
sources:
  - https://www.npmjs.com/package/astro/v/3.6.5
  - https://www.npmjs.com/package/astro/v/4.0.0
changes:
  - element: Endpoint.method
    in: { files: ["src/pages/**/*.{js,mjs,ts}"], exports: [get, post, put, patch, del, options, head, all] }
    unless: { path: ["**/_*", "**/_*/**"] }
    doubt: { text: 'export .*\b(GET|POST|PUT|PATCH|DELETE|ALL)\b' }
    note: An endpoint's handler is no longer found by a name in lower case. Name it GET, POST, DELETE and so on.
