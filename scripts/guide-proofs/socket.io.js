export const upgrades = {
  'socket.io-3': { from: '2.5.0', to: '3.0.0' },
};
