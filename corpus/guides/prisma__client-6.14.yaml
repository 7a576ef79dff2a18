package: "@prisma/client"
major: "6.14"
sources:
  - https://www.npmjs.com/package/@prisma/client/v/6.13.0
  - https://www.npmjs.com/package/@prisma/client/v/6.14.0
changes:
  - kind: operation-removed
    element: PrismaClient.$use
    in: { files: ["**"], method: $use }
    note: Middleware is gone. Use a query extension with $extends.
