package: mongoose
major: 6
sources:
  - https://github.com/Automattic/mongoose/blob/003246f62a324c733eb4dd4614d883ce6f7ec027/docs/migrating_to_6.md
  - https://www.npmjs.com/package/mongoose/v/6.13.8
changes:
  # The compiler names only the first unknown option, and none in an object that a variable holds.
  - element: connect
    also: [createConnection]
    when: [{ argument: 2, key: useCreateIndex, is: passed }, { text: useCreateIndex }]
    note: The driver now throws on the option useCreateIndex. Remove it.
  - element: connect
    also: [createConnection]
    when: [{ argument: 2, key: useFindAndModify, is: passed }, { text: useFindAndModify }]
    note: The driver now throws on the option useFindAndModify. Remove it.
  - element: connect
    also: [createConnection]
    when: [{ argument: 2, key: poolSize, is: passed }, { text: poolSize }]
    note: The driver now throws on the option poolSize. Use maxPoolSize.
  - element: connect
    also: [createConnection]
    when: [{ argument: 2, key: autoReconnect, is: passed }, { text: autoReconnect }]
    note: The driver now throws on the option autoReconnect. Remove it.
  - element: connect
    also: [createConnection]
    when: [{ argument: 2, key: reconnectTries, is: passed }, { text: reconnectTries }]
    note: The driver now throws on the option reconnectTries. Remove it.
  - element: connect
    also: [createConnection]
    when: [{ argument: 2, key: reconnectInterval, is: passed }, { text: reconnectInterval }]
    note: The driver now throws on the option reconnectInterval. Remove it.
  - element: MongoError.name
    in: { files: ["**"], string: '^[''"]MongoError[''"]$' }
    when: { text: 'name [!=]==? [''"]MongoError' }
    unless: { text: MongoServerError }
    note: An error from the server, such as a duplicate key, is now named MongoServerError.
