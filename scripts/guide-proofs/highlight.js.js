export const upgrades = {
  'highlight.js-11': { from: '10.7.3', to: '11.0.0' },
};
