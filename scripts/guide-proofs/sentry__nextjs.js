export const upgrades = {
  'sentry__nextjs-8': { from: '7.120.0', to: '8.0.0' },
};
