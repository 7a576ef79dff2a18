package: fastify
major: 4
sources:
  - https://www.npmjs.com/package/fastify/v/3.29.5
  - https://www.npmjs.com/package/fastify/v/4.0.0
changes:
  - element: FastifySchema.messages
    in:
      files: ["**/*.{test,spec}.*", "**/{test,tests,__tests__}/**"]
      string: '\b(body|querystring|params|headers)[\w./]* should (have required property|NOT have|be (string|number|integer|boolean|object|array|equal to)|match (format|pattern))'
    note: The messages of a failed validation now say must, and no longer should.
