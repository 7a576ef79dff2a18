package: redis
major: 5
sources:
  - https://github.com/redis/node-redis/blob/01e6821caac7db17bfc3b76830354d570e657d94/docs/v4-to-v5.md
  - https://www.npmjs.com/package/redis/v/4.7.0
  - https://www.npmjs.com/package/redis/v/5.0.0
changes:
  - element: RedisClientType.scanIterator
    in: { files: ["**"], method: scanIterator }
    # The code may take both.
    doubt: { text: 'Array\.isArray\(|\.flat\(' }
    note: Each step now gives a list of keys, which may be empty, and not one key.
