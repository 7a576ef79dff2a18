export const upgrades = {
  'puppeteer-23': { from: '22.0.0', to: '23.0.0' },
};
