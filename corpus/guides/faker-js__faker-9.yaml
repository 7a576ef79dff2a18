package: "@faker-js/faker"
major: 9
sources:
  - https://www.npmjs.com/package/@faker-js/faker/v/8.4.1
  - https://www.npmjs.com/package/@faker-js/faker/v/9.0.0
changes:
  - element: Faker.seed
    when: { argument: 1, is: passed }
    undecidable: true
    note: The same seed now gives other values, so a test that expects the old ones fails.
