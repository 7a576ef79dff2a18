package: mongodb
major: 6
sources:
  - https://www.npmjs.com/package/mongodb/v/5.9.2
  - https://www.npmjs.com/package/mongodb/v/6.0.0
changes:
  # A document with no type of its own has every key, so these reads still compile.
  - element: ModifyResult.value
    also: [ModifyResult.ok, ModifyResult.lastErrorObject]
    unless: { text: 'includeResultMetadata:\s*true' }
    note: findOneAndUpdate, findOneAndReplace and findOneAndDelete now give the document itself, or null. includeResultMetadata brings the wrapper back.
