export const upgrades = {
  'react-router-6': { from: '5.3.4', to: '6.30.3' },
  'react-router-7': { from: '6.30.3', to: '7.0.0' },
};
