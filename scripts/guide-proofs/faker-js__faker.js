export const upgrades = {
  'faker-js__faker-9': {
    from: '8.4.1',
    to: '9.0.0',
    proofs: [
      {
        run: (require) => {
          const { faker } = require('@faker-js/faker');
          faker.seed(1);
          return faker.word.noun(60);
        },
        gives: ['haven', 'heating'],
      },
    ],
  },
  'faker-js__faker-10': { from: '9.0.0', to: '10.0.0' },
};
