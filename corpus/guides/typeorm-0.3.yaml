package: typeorm
major: "0.3"
sources:
  - https://www.npmjs.com/package/typeorm/v/0.2.41
  - https://www.npmjs.com/package/typeorm/v/0.3.28
changes:
  - element: Repository.findOne
    also: [Repository.findOneOrFail]
    when:
      - { argument: 1, is: object }
      - { argument: 1, key: where, is: omitted }
    # The first releases of 0.3 had no such check yet, and took an order alone.
    doubt: { argument: 1, key: order, is: passed }
    note: Options without where now throw, or find any row. Conditions go under where, or to findOneBy.
