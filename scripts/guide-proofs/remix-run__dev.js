export const upgrades = {
  'remix-run__dev-2': { from: '1.19.3', to: '2.0.0' },
};
