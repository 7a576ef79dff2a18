package: mongoose
major: 7
sources:
  - https://github.com/Automattic/mongoose/blob/05cd2858782064be68df046d3bfc73f9689cd6b0/docs/migrating_to_7.md
  - https://www.npmjs.com/package/mongoose/v/7.0.0
changes:
  # The declarations take a function for a filter, a projection or the options.
  - element: Model.find
    also:
      [
        Model.findOne,
        Model.findById,
        Model.findByIdAndUpdate,
        Model.findByIdAndDelete,
        Model.findByIdAndRemove,
        Model.findOneAndUpdate,
        Model.findOneAndDelete,
        Model.findOneAndRemove,
        Model.countDocuments,
        Model.create,
        Model.deleteMany,
        Model.deleteOne,
        Model.updateMany,
        Model.updateOne,
      ]
    when:
      - { argument: last, is: function }
      # In a file with no sign of a callback, an untyped argument is taken for data.
      - { text: '(?<!catch ?)\(\s*(e|err\w*)\b[^()]*\)\s*(=>|\{)|\berr\w* =>|\b(cb|callback|done|next)\s*\)' }
    note: It no longer takes a callback, so one that it gets never runs. Await the result.
  - element: Schema.pre
    also: [Schema.post]
    when: { argument: 1, equals: remove }
    note: The method remove is gone, so this hook never runs. Hook deleteOne, with the option document.
  # From version 6 the declarations refuse this call, so the upgrade brings no new error.
  - element: Types.ObjectId
    in: { files: ["**"], callable: ObjectId }
    when: { text: '\bTypes\b' }
    doubt: { text: '[''"](mongodb|bson)[''"]|function ObjectId\b' }
    note: It is now a class, and throws if it is called without new.
