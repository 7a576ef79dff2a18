export const upgrades = {
  'framer-motion-10': {
    from: '9.1.7',
    to: '10.0.0',
    proofs: [
      {
        run: (require) => {
          const element = require('react').createElement(require('framer-motion').AnimatePresence, {
            exitBeforeEnter: true,
          });
          return require('react-dom/server').renderToString(element);
        },
        gives: ['', 'throws'],
      },
    ],
  },
};
