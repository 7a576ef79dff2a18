export const upgrades = {
  'storybook__react-7': { from: '6.5.16', to: '7.0.0' },
  'storybook__react-8': { from: '7.6.20', to: '8.0.0' },
  'storybook__react-9': { from: '8.6.14', to: '9.0.0' },
};
