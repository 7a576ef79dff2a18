package: helmet
major: 8
sources:
  - https://www.npmjs.com/package/helmet/v/7.0.0
  - https://www.npmjs.com/package/helmet/v/8.0.0
changes:
  - element: strictTransportSecurity.maxAge
    in: { files: ["**/*.{test,spec}.*", "**/{test,tests,__tests__}/**"], string: "max-age=15552000; includeSubDomains" }
    unless: { file: ["**/*.{js,mjs,cjs,ts}"], text: 'maxAge:\s*15_?552_?000\b' }
    # The project may work out its own age, and a recorded response is another server's.
    doubt:
      - { file: ["**/*.{js,mjs,cjs,ts}"], text: '\b(hsts|strictTransportSecurity)(: *|\()\{' }
      - { text: '\bnock\b' }
    note: Strict-Transport-Security now lasts 365 days by default, and no longer 180.
