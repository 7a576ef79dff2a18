export const upgrades = {
  'nestjs__config-4': { from: '3.3.0', to: '4.0.0' },
};
