const nextSetting = (config) => ({
  run: `(require) => require('next/dist/server/config-schema').configSchema.safeParse(${config}).success`,
  gives: [true, false],
});

export const upgrades = {
  'next-11': { from: '10.2.3', to: '11.1.4' },
  'next-12': { from: '11.1.4', to: '12.0.0' },
  'next-12.2': { from: '12.1.6', to: '12.2.0' },
  'next-13': { from: '12.3.4', to: '13.0.0' },
  'next-14': { from: '13.5.6', to: '14.0.0' },
  'next-15': { from: '14.2.15', to: '15.0.3', proofs: [nextSetting('{ swcMinify: true }')] },
  'next-16': {
    from: '15.5.0',
    to: '16.0.0',
    proofs: [
      ...['eslint', 'amp', 'serverRuntimeConfig', 'publicRuntimeConfig'].map((key) => nextSetting(`{ ${key}: {} }`)),
      nextSetting('{ experimental: { turbo: {} } }'),
    ],
  },
};
