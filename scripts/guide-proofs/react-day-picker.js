export const upgrades = {
  'react-day-picker-9': { from: '8.10.1', to: '9.11.1' },
};
