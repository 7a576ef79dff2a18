package: "@prisma/client"
major: 5
sources:
  - https://www.npmjs.com/package/@prisma/client/v/4.16.2
  - https://www.npmjs.com/package/@prisma/client/v/5.0.0
changes:
  - element: PrismaClient.$on
    in: { files: ["**"], method: $on }
    when: { argument: 1, equals: beforeExit }
    unless: { file: ["**/*.prisma"], text: 'engineType\s*=\s*"binary"' }
    note: With the default engine, a listener for beforeExit now throws. Listen on process.
  - element: PrismaClient.rejectOnNotFound
    in: { files: ["**"], imports: "@prisma/client", names: [PrismaClient] }
    when: [{ text: rejectOnNotFound }, { argument: 1, key: rejectOnNotFound, is: passed }]
    note: The option rejectOnNotFound is gone, and the constructor throws on it. Use findUniqueOrThrow or findFirstOrThrow.
  - element: PrismaClient.findUnique
    in: { files: ["**"], method: findUnique }
    when: [{ text: rejectOnNotFound }, { argument: 1, key: rejectOnNotFound, is: passed }]
    note: The option rejectOnNotFound is gone. Use findUniqueOrThrow.
  - element: PrismaClient.findFirst
    in: { files: ["**"], method: findFirst }
    when: [{ text: rejectOnNotFound }, { argument: 1, key: rejectOnNotFound, is: passed }]
    note: The option rejectOnNotFound is gone. Use findFirstOrThrow.
