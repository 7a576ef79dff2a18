export const upgrades = {
  'mui__x-date-pickers-6': { from: '5.0.20', to: '6.20.2' },
  'mui__x-date-pickers-8': { from: '7.29.4', to: '8.0.0' },
};
