package: react-hook-form
major: 7
sources:
  - https://www.npmjs.com/package/react-hook-form/v/6.15.8
  - https://www.npmjs.com/package/react-hook-form/v/7.54.2
changes:
  # Such a field is still read, written and validated, so most forms see no change.
  - element: FieldName
    in: { files: ["**"], string: '\[(?<=^[''"`][\w.]+\[)(\d+\]|\$\{)' }
    when: { text: react-hook-form }
    undecidable: true
    note: A Controller with a name such as a[0].b no longer follows a setValue of the whole list. Write a.0.b.
