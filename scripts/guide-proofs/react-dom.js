export const upgrades = {
  'react-dom-18': { from: '17.0.2', to: '18.0.0' },
  'react-dom-19': { from: '18.3.1', to: '19.0.0' },
};
