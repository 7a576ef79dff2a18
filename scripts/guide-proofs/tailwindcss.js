export const upgrades = {
  'tailwindcss-3': { from: '2.2.19', to: '3.0.0' },
  'tailwindcss-4': {
    from: '3.4.17',
    to: '4.0.0',
    proofs: [
      { run: (require) => require('tailwindcss')({}).postcssPlugin, gives: ['tailwindcss', 'throws'] },
      { run: (require) => Boolean(require.resolve('tailwindcss/nesting')), gives: [true, 'throws'] },
    ],
  },
};
