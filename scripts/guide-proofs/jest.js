export const upgrades = {
  'jest-27': { from: '26.6.3', to: '27.0.1' },
  'jest-28': { from: '27.5.1', to: '28.1.3' },
  'jest-29': { from: '28.1.3', to: '29.0.0' },
  'jest-30': { from: '29.7.0', to: '30.0.0' },
};
