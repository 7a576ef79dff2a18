export const upgrades = {
  'mui__x-data-grid-7': { from: '6.20.4', to: '7.29.4' },
  'mui__x-data-grid-8': { from: '7.29.4', to: '8.0.0' },
};
