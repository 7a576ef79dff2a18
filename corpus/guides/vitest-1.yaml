package: vitest
major: 1
sources:
  - https://www.npmjs.com/package/vitest/v/0.34.6
  - https://www.npmjs.com/package/vitest/v/1.0.0
changes:
  - element: Assertion.toThrowErrorMatchingInlineSnapshot
    when: { argument: 1, matches: '^\s*"' }
    note: The snapshot now shows the whole error in brackets, and no longer its message in quotes.
  - element: Assertion.toThrowErrorMatchingSnapshot
    when: { file: ["./__snapshots__/*.snap"] }
    note: The snapshot now shows the whole error in brackets, so the stored one no longer matches.
