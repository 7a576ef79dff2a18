export const upgrades = {
  'antd-4': { from: '3.26.20', to: '4.24.16' },
  'antd-6': { from: '5.27.0', to: '6.0.0' },
};
