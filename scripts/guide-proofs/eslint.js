export const upgrades = {
  'eslint-9': {
    from: '8.57.0',
    to: '9.0.0',
    proofs: [
      {
        run: (require) =>
          new (require('eslint').Linter)({ configType: 'flat' }).verify('', ['eslint:recommended']).length,
        gives: [0, 'throws'],
      },
    ],
  },
  'eslint-10': { from: '9.39.1', to: '10.0.0' },
};
