package: swr
major: 1
sources:
  - https://www.npmjs.com/package/swr/v/0.5.7
  - https://www.npmjs.com/package/swr/v/1.0.0
changes:
  - element: default
    when:
      - { argument: 2, is: omitted }
      # A key that is no address names local state, which needs no fetcher.
      - { argument: 1, matches: / }
    unless: { file: ["**/*.{js,jsx,ts,tsx}"], text: SWRConfig }
    note: There is no default fetcher now, so a key alone fetches nothing.
