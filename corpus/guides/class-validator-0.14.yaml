package: class-validator
major: "0.14"
sources:
  - https://www.npmjs.com/package/class-validator/v/0.13.2
  - https://www.npmjs.com/package/class-validator/v/0.14.2
changes:
  # Before 0.14.2, only a call that has options is hit.
  - element: validate
    also: [validateSync, validateOrReject]
    when: { argument: 2, key: forbidUnknownValues, is: omitted }
    undecidable: true
    note: A plain object, or an instance of a class with no rules, now fails. Set forbidUnknownValues to false to let it pass.
