export const upgrades = {
  'mantine__dates-8': { from: '7.17.8', to: '8.0.0' },
};
