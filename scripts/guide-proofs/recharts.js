export const upgrades = {
  'recharts-3': { from: '2.15.4', to: '3.1.0' },
};
