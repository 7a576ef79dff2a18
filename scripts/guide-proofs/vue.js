export const upgrades = {
  'vue-3': { from: '2.7.16', to: '3.4.38' },
};
