/** One router is published under both names. */
function routes(name) {
  const route = (path, gives) => ({
    run: `(require) => new (require('${name}'))().get('${path}', () => {}) && 'starts'`,
    gives,
  });
  const refused = ['/(.*)', '/:id?', '/:id(a|b)', '/:rest*', '/:rest+'];
  return [...refused.map((path) => route(path, ['starts', 'throws'])), route('/:id', ['starts', 'starts'])];
}

export const upgrades = {
  'koa-router-14': { from: '12.0.1', to: '14.0.0', proofs: routes('koa-router') },
  'koa__router-14': { from: '13.1.1', to: '14.0.0', proofs: routes('@koa/router') },
};
