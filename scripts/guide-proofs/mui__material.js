export const upgrades = {
  'mui__material-6': { from: '5.16.7', to: '6.0.0' },
  'mui__material-7': { from: '6.4.0', to: '7.0.0' },
  'mui__material-9': { from: '7.3.4', to: '9.0.0' },
};
