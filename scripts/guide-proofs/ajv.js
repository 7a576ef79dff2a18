export const upgrades = {
  'ajv-7': {
    from: '6.12.6',
    to: '7.2.4',
    proofs: [
      {
        run: (require) => {
          const Ajv = require('ajv').default ?? require('ajv');
          return typeof new Ajv().compile({ type: 'string', format: 'email' });
        },
        gives: ['function', 'throws'],
      },
    ],
  },
  'ajv-8': {
    from: '7.2.4',
    to: '8.0.0',
    proofs: [
      {
        run: (require) => {
          const ajv = new (require('ajv').default)();
          ajv.validate({ type: 'object', required: ['a'] }, {});
          return ajv.errors[0].message;
        },
        gives: ["should have required property 'a'", "must have required property 'a'"],
      },
    ],
  },
};
