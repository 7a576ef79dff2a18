package: redis
major: 4
sources:
  - https://github.com/redis/node-redis/blob/1b8edd5612de76c8811b01ad07791b8c9adcd96e/docs/v3-to-v4.md
  - https://www.npmjs.com/package/redis/v/3.1.2
  - https://www.npmjs.com/package/redis/v/4.0.0
changes:
  - element: createClient
    note: The client no longer connects by itself, and its commands fail until connect is called.
  - element: RedisClient.on
    when: { argument: 1, matches: "^(p?message(_buffer|Buffer)?|p?subscribe|unsubscribe|monitor|warning)$" }
    note: The client no longer emits this event. Pass a listener for messages to subscribe or pSubscribe.
