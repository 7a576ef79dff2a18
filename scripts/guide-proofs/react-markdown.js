export const upgrades = {
  'react-markdown-9': { from: '8.0.7', to: '9.0.0' },
};
