package: fastify
major: 5
sources:
  - https://github.com/fastify/fastify/blob/00c45c81602c64dd7e6ad4aac35cb41d9eda2815/docs/Guides/Migration-Guide-V5.md
  - https://www.npmjs.com/package/fastify/v/4.28.1
  - https://www.npmjs.com/package/fastify/v/5.0.0
changes:
  - element: FastifyInstance.decorateRequest
    also: [FastifyInstance.decorateReply]
    when:
      - { argument: 2, is: object }
      - { argument: 2, key: getter, is: omitted }
      - { argument: 2, key: setter, is: omitted }
    note: An object as the value now throws. Set it for each request in a hook, or give a getter.
  - element: FastifyInstance.decorateRequest
    also: [FastifyInstance.decorateReply]
    when: { argument: 2, is: array }
    note: An array as the value now throws. Set it for each request in a hook, or give a getter.
  - element: FastifyReply.sent
    when: { is: assigned }
    note: It has only a getter now. Call hijack.
  - element: FastifyRequest.hostname
    # The code may drop the port itself, or look only at the start.
    doubt: { text: '\bhostname\??\.(split|replace|startsWith|includes|match)\(' }
    note: It no longer has the port. host has it.
  - element: FastifyServerOptions.logger
    when: { type: [Logger, BaseLogger, FastifyBaseLogger, FastifyLoggerInstance] }
    note: A logger that is already made now throws here. Pass it as loggerInstance.
  - element: FastifySchema.querystring
    also: [FastifySchema.params, FastifySchema.body, FastifySchema.headers]
    when:
      - { is: object }
      - { key: type, is: omitted }
      - { key: properties, is: omitted }
      - { key: $ref, is: omitted }
      - { key: oneOf, is: omitted }
      - { key: anyOf, is: omitted }
      - { key: allOf, is: omitted }
      - { key: content, is: omitted }
    unless: { file: [package.json], text: '"[^"]*(typebox|zod|fluent-|joi|yup)[^"]*"\s*:' }
    # An empty schema is still valid, and a project's own compiler may take any object.
    doubt:
      - { text: '\b(querystring|params|body|headers): *\{\s*\}' }
      - { file: ["**/*.{js,mjs,cjs,ts}"], text: setValidatorCompiler }
    note: A bare map of properties is no longer wrapped in a schema, and start-up fails. Write type and properties.
  # These plugins name no peer, so they stay as they are, and each asks for Fastify 4 when it is registered.
  - element: "@fastify/cookie"
    in: { files: ["**"], imports: "@fastify/cookie" }
    when: { file: [package.json], text: '"@fastify/cookie":\s*"[~^]?[7-9]\.' }
    # A file that never calls register may take only the plugin's types.
    doubt: &unregistered { text: '^(?<![\s\S])(?![\s\S]*\.register[(<])' }
    note: This version of the plugin throws when it is registered. It needs version 10 or later.
  - element: "@fastify/cors"
    in: { files: ["**"], imports: "@fastify/cors" }
    when: { file: [package.json], text: '"@fastify/cors":\s*"[~^]?[89]\.' }
    doubt: *unregistered
    note: This version of the plugin throws when it is registered. It needs version 10 or later.
  - element: "@fastify/formbody"
    in: { files: ["**"], imports: "@fastify/formbody" }
    when: { file: [package.json], text: '"@fastify/formbody":\s*"[~^]?7\.' }
    doubt: *unregistered
    note: This version of the plugin throws when it is registered. It needs version 8 or later.
  - element: "@fastify/helmet"
    in: { files: ["**"], imports: "@fastify/helmet" }
    when: { file: [package.json], text: '"@fastify/helmet":\s*"[~^]?(9|1[01])\.' }
    doubt: *unregistered
    note: This version of the plugin throws when it is registered. It needs version 12 or later.
  - element: "@fastify/jwt"
    in: { files: ["**"], imports: "@fastify/jwt" }
    when: { file: [package.json], text: '"@fastify/jwt":\s*"[~^]?[6-8]\.' }
    doubt: *unregistered
    note: This version of the plugin throws when it is registered. It needs version 9 or later.
  - element: "@fastify/multipart"
    in: { files: ["**"], imports: "@fastify/multipart" }
    when: { file: [package.json], text: '"@fastify/multipart":\s*"[~^]?[78]\.' }
    doubt: *unregistered
    note: This version of the plugin throws when it is registered. It needs version 9 or later.
  - element: "@fastify/rate-limit"
    in: { files: ["**"], imports: "@fastify/rate-limit" }
    when: { file: [package.json], text: '"@fastify/rate-limit":\s*"[~^]?[7-9]\.' }
    doubt: *unregistered
    note: This version of the plugin throws when it is registered. It needs version 10 or later.
  - element: "@fastify/sensible"
    in: { files: ["**"], imports: "@fastify/sensible" }
    when: { file: [package.json], text: '"@fastify/sensible":\s*"[~^]?5\.' }
    doubt: *unregistered
    note: This version of the plugin throws when it is registered. It needs version 6 or later.
  - element: "@fastify/static"
    in: { files: ["**"], imports: "@fastify/static" }
    when: { file: [package.json], text: '"@fastify/static":\s*"[~^]?[67]\.' }
    doubt: *unregistered
    note: This version of the plugin throws when it is registered. It needs version 8 or later.
  - element: "@fastify/swagger"
    in: { files: ["**"], imports: "@fastify/swagger" }
    when: { file: [package.json], text: '"@fastify/swagger":\s*"[~^]?[78]\.' }
    doubt: *unregistered
    note: This version of the plugin throws when it is registered. It needs version 9 or later.
  - element: "@fastify/swagger-ui"
    in: { files: ["**"], imports: "@fastify/swagger-ui" }
    when: { file: [package.json], text: '"@fastify/swagger-ui":\s*"[~^]?[1-4]\.' }
    doubt: *unregistered
    note: This version of the plugin throws when it is registered. It needs version 5 or later.
  - element: "@fastify/websocket"
    in: { files: ["**"], imports: "@fastify/websocket" }
    when: { file: [package.json], text: '"@fastify/websocket":\s*"[~^]?([89]|10)\.' }
    doubt: *unregistered
    note: This version of the plugin throws when it is registered. It needs version 11 or later.
