export const upgrades = {
  'bullmq-5': { from: '4.17.0', to: '5.0.0' },
};
