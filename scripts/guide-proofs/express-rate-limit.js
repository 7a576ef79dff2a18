export const upgrades = {
  'express-rate-limit-7': {
    from: '6.11.2',
    to: '7.0.0',
    proofs: [
      {
        run: (require) =>
          new Promise((resolve) => {
            const limiter = require('express-rate-limit').rateLimit({
              max: 0,
              validate: false,
              handler: () => resolve('refused'),
            });
            limiter({ ip: 'a' }, { setHeader() {} }, () => resolve('passed'));
          }),
        gives: ['passed', 'refused'],
      },
    ],
  },
};
