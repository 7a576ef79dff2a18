export const upgrades = {
  'tanstack__react-query-5': { from: '4.36.1', to: '5.0.0' },
};
