export const upgrades = {
  'svelte-5': { from: '4.2.19', to: '5.0.0' },
};
