export const upgrades = {
  'eslint-plugin-react-hooks-7': {
    from: '5.2.0',
    to: '7.0.0',
    proofs: [
      {
        run: (require) => Array.isArray(require('eslint-plugin-react-hooks').configs['recommended-latest'].plugins),
        gives: [false, true],
      },
    ],
  },
};
