export const upgrades = {
  'ws-8': { from: '7.5.10', to: '8.0.0' },
};
