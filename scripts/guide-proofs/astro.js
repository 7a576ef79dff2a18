export const upgrades = {
  'astro-3': { from: '2.10.15', to: '3.0.0' },
  'astro-4': { from: '3.6.5', to: '4.0.0' },
};
