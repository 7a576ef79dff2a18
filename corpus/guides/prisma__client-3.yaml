package: "@prisma/client"
major: 3
sources:
  - https://www.npmjs.com/package/@prisma/client/v/2.30.3
  - https://www.npmjs.com/package/@prisma/client/v/3.0.1
changes:
  - element: PrismaClient.$queryRaw
    in: { files: ["**"], method: $queryRaw }
    when: { argument: 1, is: string }
    note: A call with a string now throws. Use it as a template's tag, or call $queryRawUnsafe.
  - element: PrismaClient.$executeRaw
    in: { files: ["**"], method: $executeRaw }
    when: { argument: 1, is: string }
    note: A call with a string now throws. Use it as a template's tag, or call $executeRawUnsafe.
