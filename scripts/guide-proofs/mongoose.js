/** A client checks its options when it is made, before it connects. */
const option = (key, value) => ({
  run: `(require) => new (require('mongoose').mongo.MongoClient)('mongodb://db.invalid', { ${key}: ${value} }) && 'taken'`,
  gives: ['taken', 'throws'],
});

/** Runs code on a model that has no connection. */
const withModel = (code, gives) => ({
  run: `(require) => {
    const mongoose = require('mongoose');
    const Book = mongoose.model('Book', new mongoose.Schema({ pages: Number }, { autoCreate: false }));
    mongoose.deleteModel('Book');
    return ${code};
  }`,
  gives,
});

export const upgrades = {
  'mongoose-6': {
    from: '5.13.22',
    to: '6.13.8',
    proofs: [
      option('useCreateIndex', true),
      option('useFindAndModify', false),
      option('poolSize', 5),
      option('autoReconnect', true),
      option('reconnectTries', 5),
      option('reconnectInterval', 5),
    ],
  },
  'mongoose-7': {
    from: '6.13.8',
    to: '7.0.0',
    proofs: [
      withModel("Book.find({}, () => {}) && 'taken'", ['taken', 'throws']),
      withModel('typeof new Book().remove', ['function', 'undefined']),
      withModel("mongoose.Types.ObjectId() && 'made'", ['made', 'throws']),
    ],
  },
  'mongoose-8': {
    from: '7.6.3',
    to: '8.0.0',
    proofs: [
      ...['findByIdAndRemove', 'count'].map((method) => ({
        run: `(require) => typeof require('mongoose').Model.${method}`,
        gives: ['function', 'undefined'],
      })),
      option('keepAlive', true),
      { run: (require) => Object.hasOwn(require('mongoose').Query.prototype, 'count'), gives: [true, false] },
      {
        run: (require) => {
          const { model, Schema } = require('mongoose');
          const schema = new Schema({ pages: Number }, { bufferCommands: false, autoCreate: false });
          const counting = model('Book', schema).find({ pages: 'many' }).count();
          return counting.catch(({ name }) => name === 'CastError');
        },
        gives: [true, false],
      },
    ],
  },
  'mongoose-9': {
    from: '8.19.0',
    to: '9.0.0',
    proofs: [
      option('useNewUrlParser', true),
      option('useUnifiedTopology', true),
      withModel("Book.updateOne({}, [{ $set: { pages: 1 } }]) && 'taken'", ['taken', 'throws']),
    ],
  },
};
