export const upgrades = {
  'bullmq-4': { from: '3.16.2', to: '4.0.0' },
  'bullmq-5': { from: '4.17.0', to: '5.0.0' },
  'bullmq-5.13': { from: '5.12.11', to: '5.13.0' },
  'bullmq-5.59': { from: '5.58.0', to: '5.59.0' },
};
