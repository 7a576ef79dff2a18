export const upgrades = {
  'mantine__core-6': { from: '5.10.5', to: '6.0.22' },
  'mantine__core-7': { from: '6.0.22', to: '7.17.8' },
  'mantine__core-8': { from: '7.17.8', to: '8.0.0' },
};
