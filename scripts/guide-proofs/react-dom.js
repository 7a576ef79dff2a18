export const upgrades = {
  'react-dom-18': { from: '17.0.2', to: '18.0.0' },
  'react-dom-19': {
    from: '18.3.1',
    to: '19.3.1',
    proofs: [
      ...['findDOMNode', 'render', 'createRoot'].map((name) => ({
        run: `(require) => typeof require('react-dom').${name}`,
        gives: ['function', 'undefined'],
      })),
      {
        run: (require) => {
          const link = require('react').createElement('a', { href: 'javascript:void(0)' });
          return require('react-dom/server').renderToStaticMarkup(link).includes('throw');
        },
        gives: [false, true],
      },
    ],
  },
};
