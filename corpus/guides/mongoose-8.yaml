package: mongoose
major: 8
sources:
  - https://github.com/Automattic/mongoose/blob/0d922025b9637a01e661ec35124dba87632e8204/docs/migrating_to_8.md
  - https://www.npmjs.com/package/mongoose/v/8.0.0
# Version 8.0.0 still declares these methods, and its code no longer defines them.
changes:
  - { kind: operation-removed, element: Model.findByIdAndRemove }
  - { kind: operation-removed, element: Model.count }
  # A query still inherits a count from mquery, but that one doesn't cast its filter to the schema.
  - { kind: operation-removed, element: Query.count }
  # The declarations take any option for a query.
  - element: Model.findOneAndUpdate
    also: [Model.findByIdAndUpdate, Model.findOneAndReplace]
    when: [{ argument: 3, key: rawResult, equals: true }, { text: rawResult }]
    note: The option rawResult is ignored, so the result is the document alone. Use includeResultMetadata.
  - element: Model.findOneAndUpdate
    also: [Model.findByIdAndUpdate, Model.updateOne]
    when: [{ argument: 3, key: overwrite, equals: true }, { text: overwrite }]
    note: The option overwrite is ignored, so keys that the update leaves out are kept. Use findOneAndReplace or replaceOne.
  - element: connect
    also: [createConnection]
    when: [{ argument: 2, key: keepAlive, is: passed }, { text: keepAlive }]
    note: The driver now throws on the option keepAlive. Remove it.
replacements:
  count: [countDocuments]
  findByIdAndRemove: [findByIdAndDelete]
  findOneAndRemove: [findOneAndDelete]
  rawResult: [includeResultMetadata]
