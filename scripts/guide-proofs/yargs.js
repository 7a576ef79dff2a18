export const upgrades = {
  'yargs-18': {
    from: '17.7.2',
    to: '18.0.0',
    proofs: [
      {
        run: (require) => [typeof require('yargs').option, typeof require('yargs').argv].join(),
        gives: ['function,object', 'undefined,undefined'],
      },
    ],
  },
};
