export const upgrades = {
  'three-0.152': { from: '0.151.0', to: '0.152.0' },
  'three-0.155': { from: '0.154.0', to: '0.155.0' },
};
