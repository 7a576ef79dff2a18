package: dotenv
major: 15
sources:
  - https://www.npmjs.com/package/dotenv/v/15.0.0
changes:
  - element: config
    when:
      - { argument: 1, key: path, is: omitted }
      - { file: [.env], text: '^\w+ *= *[^\s''"#]+#' }
    note: "A # now starts a comment even inside a value of the .env file, unless the value is in quotes."
