package: mongoose
major: 9
sources:
  - https://www.npmjs.com/package/mongoose/v/9.0.0
changes:
  # The declarations dropped these two long before, so the upgrade brings no new error.
  - element: connect
    also: [createConnection]
    when: [{ argument: 2, key: useNewUrlParser, is: passed }, { text: useNewUrlParser }]
    note: The driver now throws on the option useNewUrlParser. Remove it.
  - element: connect
    also: [createConnection]
    when: [{ argument: 2, key: useUnifiedTopology, is: passed }, { text: useUnifiedTopology }]
    note: The driver now throws on the option useUnifiedTopology. Remove it.
  - element: Model.updateOne
    also: [Model.updateMany, Model.findOneAndUpdate, Model.findByIdAndUpdate]
    when:
      - { argument: 2, is: array }
      - { text: '\[\s*\{\s*\$(set|unset|addFields|project|replaceRoot|replaceWith)\b' }
    unless: { argument: 3, key: updatePipeline, is: passed }
    note: An update that is a pipeline now throws, unless the option updatePipeline is true.
