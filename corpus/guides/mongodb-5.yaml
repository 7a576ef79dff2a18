package: mongodb
major: 5
sources:
  - https://www.npmjs.com/package/mongodb/v/4.17.2
  - https://www.npmjs.com/package/mongodb/v/5.0.0
changes:
  # Version 4 declares a class too, so the compiler has the same error before and after.
  - element: ObjectId
    in: { files: ["**"], callable: ObjectId }
    when: { text: '(from |require\()[''"]mongodb[''"]' }
    doubt: { text: '[''"](mongoose|bson)[''"]|function ObjectId\b' }
    note: A call without new now throws.
