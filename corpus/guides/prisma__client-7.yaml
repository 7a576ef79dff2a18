package: "@prisma/client"
major: 7
sources:
  - https://www.npmjs.com/package/@prisma/client/v/6.19.0
  - https://www.npmjs.com/package/@prisma/client/v/7.0.0
changes:
  - element: PrismaClient
    in: { files: ["**"], imports: "@prisma/client", names: [PrismaClient] }
    when:
      - { text: '(new|extends)\s+(\w+\.)?PrismaClient\b' }
      - { argument: 1, key: adapter, is: omitted }
      - { argument: 1, key: accelerateUrl, is: omitted }
    note: The constructor now throws without the option adapter or accelerateUrl. It no longer takes the database's address from the schema, datasources or datasourceUrl.
