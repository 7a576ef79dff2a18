export const upgrades = {
  'helmet-4': {
    from: '3.23.3',
    to: '4.0.0',
    proofs: [
      {
        run: (require) => {
          const sent = {};
          require('helmet')()(
            { headers: {} },
            { setHeader: (name, value) => Object.assign(sent, { [name]: value }), removeHeader() {} },
            () => {},
          );
          return 'Content-Security-Policy' in sent;
        },
        gives: [false, true],
      },
    ],
  },
  'helmet-5': {
    from: '4.6.0',
    to: '5.0.0',
    proofs: [
      {
        run: (require) => {
          const sent = {};
          require('helmet')()(
            { headers: {} },
            { setHeader: (name, value) => Object.assign(sent, { [name]: value }), removeHeader() {} },
            () => {},
          );
          return 'Cross-Origin-Resource-Policy' in sent;
        },
        gives: [false, true],
      },
    ],
  },
  'helmet-8': {
    from: '7.0.0',
    to: '8.0.0',
    proofs: [
      {
        run: (require) => {
          const sent = {};
          require('helmet')()(
            { headers: {} },
            { setHeader: (name, value) => Object.assign(sent, { [name]: value }), removeHeader() {} },
            () => {},
          );
          return sent['Strict-Transport-Security'];
        },
        gives: ['max-age=15552000; includeSubDomains', 'max-age=31536000; includeSubDomains'],
      },
    ],
  },
};
