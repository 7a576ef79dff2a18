export const upgrades = {
  'passport-0.6': {
    from: '0.5.3',
    to: '0.6.0',
    proofs: [
      {
        run: (require) => {
          const req = { session: {} };
          require('passport').initialize()(req, {}, () => {});
          req._sessionManager = require('passport')._sm;
          req.logout();
          return 'returns';
        },
        gives: ['returns', 'throws'],
      },
    ],
  },
};
