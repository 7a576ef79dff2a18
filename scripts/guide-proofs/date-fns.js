export const upgrades = {
  'date-fns-2': {
    from: '1.30.1',
    to: '2.0.0',
    proofs: [
      {
        run: (require) => require('date-fns').format(new Date(2020, 0, 5), 'YYYY-MM-DD'),
        gives: ['2020-01-05', 'throws'],
      },
      { run: (require) => require('date-fns').format(new Date(2020, 0, 5), 'h A'), gives: ['12 AM', 'throws'] },
      { run: (require) => require('date-fns').format(new Date(2020, 0, 5), 'd'), gives: ['0', '5'] },
    ],
  },
};
