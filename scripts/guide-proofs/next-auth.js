export const upgrades = {
  'next-auth-5': { from: '4.24.11', to: '5.0.0-beta.29' },
};
