export const upgrades = {
  'electron-5': { from: '4.2.12', to: '5.0.0' },
  'electron-10': { from: '9.4.4', to: '10.0.0' },
  'electron-12': { from: '11.5.0', to: '12.0.0' },
  'electron-20': { from: '19.1.9', to: '20.0.0' },
  'electron-29': { from: '28.3.3', to: '29.0.0' },
};
