package: socket.io
major: 3
sources:
  - https://www.npmjs.com/package/socket.io/v/2.5.0
  - https://www.npmjs.com/package/socket.io/v/3.0.0
changes:
  - element: Socket.rooms
    # A log takes either.
    doubt: &logged { text: '\b(log|debug|info)\(.{0,200}\.(rooms|sockets)\s*[,)]' }
    note: It is now a Set, so a key or Object.keys finds nothing in it.
  - element: Adapter.rooms
    also: [Namespace.sockets]
    doubt: *logged
    note: It is now a Map, so a key or Object.keys finds nothing in it.
  - element: Server
    in: { files: ["**"], callable: SocketIOStatic }
    unless: { text: '\bcors\s*:' }
    undecidable: true
    note: Without the option cors, the server no longer lets pages of other origins poll it.
