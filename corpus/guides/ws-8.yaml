package: ws
major: 8
sources:
  - https://www.npmjs.com/package/ws/v/7.5.10
  - https://www.npmjs.com/package/ws/v/8.0.0
changes:
  - element: on
    when: { argument: 1, equals: message }
    undecidable: true
    note: A text message now comes as a Buffer, and not as a string. Sent on as it is, it goes out as binary.
