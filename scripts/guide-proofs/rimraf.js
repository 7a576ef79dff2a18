export const upgrades = {
  'rimraf-4': {
    from: '3.0.2',
    to: '4.4.1',
    proofs: [
      {
        run: (require) => {
          const fs = require('node:fs');
          fs.writeFileSync('a.tmp', '');
          require('rimraf').sync('*.tmp');
          return fs.existsSync('a.tmp');
        },
        gives: [false, true],
      },
    ],
  },
};
