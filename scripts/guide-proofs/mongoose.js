export const upgrades = {
  'mongoose-8': {
    from: '7.6.3',
    to: '8.0.0',
    proofs: [
      ...['findByIdAndRemove', 'count'].map((method) => ({
        run: `(require) => typeof require('mongoose').Model.${method}`,
        gives: ['function', 'undefined'],
      })),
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
};
