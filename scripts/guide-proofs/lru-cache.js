export const upgrades = {
  'lru-cache-7': {
    from: '6.0.0',
    to: '7.18.3',
    proofs: [
      {
        run: (require) =>
          new Promise((dispose) => {
            const cache = new (require('lru-cache'))({ max: 1, dispose });
            cache.set('key', 'value');
            cache.set('other', 'value');
          }),
        gives: ['key', 'value'],
      },
    ],
  },
};
