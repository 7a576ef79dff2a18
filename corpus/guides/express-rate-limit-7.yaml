package: express-rate-limit
major: 7
sources:
  - https://www.npmjs.com/package/express-rate-limit/v/6.11.2
  - https://www.npmjs.com/package/express-rate-limit/v/7.0.0
changes:
  - element: Options.max
    when: { equals: 0 }
    note: A limit of 0 now refuses every request, and no longer turns the limiter off. Use skip.
