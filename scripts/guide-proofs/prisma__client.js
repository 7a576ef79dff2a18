export const upgrades = {
  'prisma__client-3': { from: '2.30.3', to: '3.0.1' },
  'prisma__client-5': { from: '4.16.2', to: '5.0.0' },
  'prisma__client-6.14': { from: '6.13.0', to: '6.14.0' },
  'prisma__client-7': { from: '6.19.0', to: '7.0.0' },
};
