export const upgrades = {
  'yup-1': {
    from: '0.32.11',
    to: '1.0.0',
    proofs: [
      {
        run: (require) => {
          const { object, string } = require('yup');
          let got;
          const b = string().when('a', (value, schema) => {
            got = value;
            return schema;
          });
          object({ a: string(), b }).isValidSync({ a: 'x' });
          return got;
        },
        gives: ['x', ['x']],
      },
      {
        run: (require) =>
          ['string', 'number', 'date', 'boolean', 'array', 'object', 'mixed'].filter((type) =>
            require('yup')[type]().required().nullable().isValidSync(null),
          ).length,
        gives: [0, 7],
      },
    ],
  },
};
