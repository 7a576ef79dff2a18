export const upgrades = {
  'chakra-ui__react-3': { from: '2.10.9', to: '3.8.0' },
};
