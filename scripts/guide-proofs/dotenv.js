export const upgrades = {
  'dotenv-15': {
    from: '14.3.2',
    to: '15.0.0',
    proofs: [{ run: (require) => require('dotenv').parse('A=b#c').A, gives: ['b#c', 'b'] }],
  },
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
