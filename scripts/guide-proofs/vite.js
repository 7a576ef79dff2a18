export const upgrades = {
  'vite-3': { from: '2.9.16', to: '3.0.0' },
  'vite-5': {
    from: '4.5.5',
    to: '5.0.0',
    proofs: [
      {
        run: async (require) => {
          require('node:fs').writeFileSync('index.html', '<p>a</p>');
          await (await import('vite')).build({ logLevel: 'silent', build: { manifest: true } });
          return require('node:fs').existsSync('dist/manifest.json');
        },
        gives: [true, false],
      },
    ],
  },
  'vite-6': { from: '5.4.11', to: '6.0.0' },
  'vite-7': { from: '6.3.5', to: '7.0.0' },
};
