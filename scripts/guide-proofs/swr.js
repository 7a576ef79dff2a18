export const upgrades = {
  'swr-1': { from: '0.5.7', to: '1.0.0' },
  'swr-2': { from: '1.3.0', to: '2.0.0' },
};
