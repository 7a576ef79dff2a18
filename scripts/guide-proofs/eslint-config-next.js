export const upgrades = {
  'eslint-config-next-16': { from: '15.5.0', to: '16.0.0' },
};
