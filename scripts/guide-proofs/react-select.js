export const upgrades = {
  'react-select-5': { from: '4.3.1', to: '5.0.0' },
};
