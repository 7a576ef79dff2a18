export const upgrades = {
  'path-to-regexp-7': {
    from: '6.3.0',
    to: '7.0.0',
    proofs: [
      ...['/:id?', '/:id+'].map((path) => ({
        run: `(require) => require('path-to-regexp').match('${path}') && 'parses'`,
        gives: ['parses', 'throws'],
      })),
    ],
  },
  'path-to-regexp-8': {
    from: '7.1.0',
    to: '8.0.0',
    proofs: [
      ...['/(.*)', '{/:id}?', '/*'].map((path) => ({
        run: `(require) => require('path-to-regexp').match('${path}') && 'parses'`,
        gives: ['parses', 'throws'],
      })),
    ],
  },
};
