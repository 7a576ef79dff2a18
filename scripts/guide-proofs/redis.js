export const upgrades = {
  'redis-4': { from: '3.1.2', to: '4.0.0' },
  'redis-5': { from: '4.7.0', to: '5.0.0' },
};
