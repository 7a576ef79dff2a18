/** Runs the middleware with its defaults, and reads from the headers that it `sent`. */
const headers = (read, gives) => ({
  run: `(require) => {
    const sent = {};
    const setHeader = (name, value) => Object.assign(sent, { [name]: value });
    require('helmet')()({ headers: {} }, { setHeader, removeHeader() {} }, () => {});
    return ${read};
  }`,
  gives,
});

export const upgrades = {
  'helmet-4': { from: '3.23.3', to: '4.0.0', proofs: [headers("'Content-Security-Policy' in sent", [false, true])] },
  'helmet-5': {
    from: '4.6.0',
    to: '5.0.0',
    proofs: [headers("'Cross-Origin-Resource-Policy' in sent", [false, true])],
  },
  'helmet-8': {
    from: '7.0.0',
    to: '8.0.0',
    proofs: [
      headers("sent['Strict-Transport-Security']", [
        'max-age=15552000; includeSubDomains',
        'max-age=31536000; includeSubDomains',
      ]),
    ],
  },
};
