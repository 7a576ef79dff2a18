export const upgrades = {
  'testing-library__user-event-14': { from: '13.5.0', to: '14.0.0' },
};
