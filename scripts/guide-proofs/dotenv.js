export const upgrades = {
  'dotenv-17': {
    from: '16.5.0',
    to: '17.0.0',
    proofs: [
      {
        run: (require) => {
          let lines = 0;
          console.log = () => lines++;
          require('dotenv').config();
          return lines;
        },
        gives: [0, 1],
      },
    ],
  },
};
