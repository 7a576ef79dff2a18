export const upgrades = {
  'storybook-8': { from: '7.6.20', to: '8.0.0' },
  'storybook-9': { from: '8.6.14', to: '9.0.0' },
};
