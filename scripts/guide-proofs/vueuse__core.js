export const upgrades = {
  'vueuse__core-9': { from: '8.9.4', to: '9.0.0' },
};
