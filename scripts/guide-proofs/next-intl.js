export const upgrades = {
  'next-intl-3': { from: '2.22.1', to: '3.0.0' },
};
