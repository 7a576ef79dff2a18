const refused = (config) => ({
  run: `(require) => require('webpack').validate(${config})?.length ? 'throws' : 'valid'`,
  gives: ['valid', 'throws'],
});

export const upgrades = {
  'webpack-5': {
    from: '4.46.0',
    to: '5.75.0',
    proofs: [
      refused("{ node: { fs: 'empty' } }"),
      refused('{ node: { setImmediate: false } }'),
      refused('{ optimization: { namedModules: true } }'),
      refused('{ optimization: { splitChunks: { name: true } } }'),
      refused("{ output: { jsonpFunction: 'a' } }"),
      refused("{ devtool: 'cheap-module-eval-source-map' }"),
      refused("{ devtool: '#source-map' }"),
    ],
  },
};
