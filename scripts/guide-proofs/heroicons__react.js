export const upgrades = { 'heroicons__react-2': { from: '1.0.6', to: '2.0.11' } };
