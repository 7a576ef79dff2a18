package: jest
major: 29
sources:
  - https://www.npmjs.com/package/jest-config/v/28.0.0
  - https://www.npmjs.com/package/jest-config/v/29.0.0
changes:
  - element: expect.toMatchInlineSnapshot
    in: { files: ["**"], method: toMatchInlineSnapshot }
    when: { argument: last, matches: '(^|\s)(Object \{|Array \[)' }
    doubt: { file: ["**/jest*.config.*", package.json], text: "snapshotFormat|vitest" }
    note: Snapshots no longer print Object and Array before a plain value, so one that has those words fails.
