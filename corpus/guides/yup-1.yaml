package: yup
major: 1
sources:
  - https://www.npmjs.com/package/yup/v/0.32.11
  - https://www.npmjs.com/package/yup/v/1.0.0
changes:
  - element: BaseSchema.when
    when: [{ argument: 2, is: function }]
    unless: { argument: 2, parameters: 0 }
    # The function may ignore the value.
    doubt: { text: '\.when\([^()]*\(_\w*[,:)]' }
    note: The function now gets the other fields' values as one list, and then the schema.
  - element: StringSchema.nullable
    also:
      [
        NumberSchema.nullable,
        DateSchema.nullable,
        BooleanSchema.nullable,
        ArraySchema.nullable,
        ObjectSchema.nullable,
        BaseSchema.nullable,
      ]
    when: [{ follows: [required] }, { argument: 1, is: omitted }]
    note: After required, it now lets null pass. Call nullable first to refuse null.
