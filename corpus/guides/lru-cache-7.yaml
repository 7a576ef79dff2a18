package: lru-cache
major: 7
sources:
  - https://www.npmjs.com/package/lru-cache/v/6.0.0
  - https://www.npmjs.com/package/lru-cache/v/7.18.3
changes:
  - element: Options.dispose
    unless: { parameters: 0 }
    note: It now gets the value first, and then the key.
