export const upgrades = {
  'discord.js-14': { from: '13.0.0', to: '14.0.0' },
};
