export const upgrades = {
  'zustand-5': { from: '4.5.5', to: '5.0.0' },
};
