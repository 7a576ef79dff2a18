export const upgrades = {
  'webpack-dev-server-4': { from: '3.11.3', to: '4.0.0' },
  'webpack-dev-server-5': { from: '4.15.2', to: '5.0.0' },
};
