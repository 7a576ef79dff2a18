package: date-fns
major: 2
sources:
  - https://www.npmjs.com/package/date-fns/v/1.30.1
  - https://www.npmjs.com/package/date-fns/v/2.0.0
changes:
  - element: format
    when: { argument: 2, matches: "[YDdAZ[]" }
    note: The tokens are now those of Unicode. YYYY, DD and A throw, d is the day of the month, and text goes in single quotes.
