export const upgrades = {
  'enzyme-3': { from: '2.9.1', to: '3.11.0' },
};
