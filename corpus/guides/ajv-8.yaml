package: ajv
major: 8
sources:
  - https://www.npmjs.com/package/ajv/v/7.2.4
  - https://www.npmjs.com/package/ajv/v/8.0.0
changes:
  - element: ErrorObject.message
    in:
      files: ["**/*.{test,spec}.*", "**/{test,tests,__tests__}/**"]
      string: 'should (have required property \\?''|NOT have (additional properties|(more|fewer) than \d)|be equal to one of the allowed values|match (format|pattern) \\?")'
    # These bring their own copy of Ajv, which the message may come from.
    doubt: { file: [package.json], text: '"(fastify|[\w-]*openapi-(validator|backend)|schema-utils|@rjsf/core)"' }
    note: The messages now say must, and no longer should.
