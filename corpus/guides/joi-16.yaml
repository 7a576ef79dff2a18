package: joi
major: 16
sources:
  - https://www.npmjs.com/package/joi/v/14.3.1
  - https://www.npmjs.com/package/joi/v/17.13.3
changes:
  - element: AnySchema.valid
    also: [AnySchema.allow, AnySchema.invalid]
    when: { argument: 1, is: array }
    note: An array now throws. Spread its values.
