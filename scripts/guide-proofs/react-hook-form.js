export const upgrades = {
  'react-hook-form-7': { from: '6.15.8', to: '7.54.2' },
};
