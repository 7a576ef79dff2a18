export const upgrades = {
  'chart.js-3': { from: '2.9.4', to: '3.9.1' },
  'chart.js-4': { from: '3.9.1', to: '4.0.1' },
};
