export const upgrades = {
  'msw-2': { from: '1.3.2', to: '2.0.0' },
};
