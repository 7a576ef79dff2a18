export const upgrades = {
  'mongodb-5': {
    from: '4.17.2',
    to: '5.0.0',
    proofs: [{ run: (require) => typeof require('mongodb').ObjectId(), gives: ['object', 'throws'] }],
  },
  'mongodb-6': { from: '5.9.2', to: '6.0.0' },
};
