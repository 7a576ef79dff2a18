package: next-intl
major: 3
sources:
  - https://www.npmjs.com/package/next-intl/v/2.22.1
  - https://www.npmjs.com/package/next-intl/v/3.0.0
changes:
  - element: middleware.default
    in: { files: ["**"], imports: next-intl/middleware, names: [default] }
    when: { argument: 1, key: localePrefix, is: omitted }
    note: Without localePrefix, the default locale now gets a prefix in the address too. Set it to as-needed to keep that off.
