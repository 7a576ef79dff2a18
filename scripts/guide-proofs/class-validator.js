export const upgrades = {
  'class-validator-0.14': {
    from: '0.13.2',
    to: '0.14.2',
    proofs: [{ run: (require) => require('class-validator').validateSync({}).length, gives: [0, 1] }],
  },
};
