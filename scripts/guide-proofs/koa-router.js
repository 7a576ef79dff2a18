export const upgrades = {
  'koa-router-14': {
    from: '12.0.1',
    to: '14.0.0',
    proofs: [
      ...['/(.*)', '/:id?', '/:id(a|b)', '/:rest*', '/:rest+'].map((path) => ({
        run: `(require) => new (require('koa-router'))().get('${path}', () => {}) && 'starts'`,
        gives: ['starts', 'throws'],
      })),
      ...['/:id'].map((path) => ({
        run: `(require) => new (require('koa-router'))().get('${path}', () => {}) && 'starts'`,
        gives: ['starts', 'starts'],
      })),
    ],
  },
};
