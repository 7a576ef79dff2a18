export const upgrades = {
  'joi-16': {
    from: '14.3.1',
    to: '17.13.3',
    proofs: [
      ...['valid', 'allow', 'invalid'].map((method) => ({
        run: `(require) => require('joi').string().${method}(['a']) && 'builds'`,
        gives: ['builds', 'throws'],
      })),
    ],
  },
};
