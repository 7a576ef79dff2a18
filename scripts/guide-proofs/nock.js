export const upgrades = {
  'nock-14': {
    from: '13.5.6',
    to: '14.0.0',
    proofs: [
      {
        run: (require) =>
          new Promise((resolve) => {
            const nock = require('nock');
            nock.disableNetConnect();
            nock('http://localhost').get('/').replyWithError({ code: 'MINE' });
            process.on('uncaughtException', () => resolve(false));
            setTimeout(resolve, 2000, false);
            require('node:http')
              .get('http://localhost/')
              .on('error', ({ code }) => resolve(code === 'MINE'));
          }),
        gives: [true, false],
      },
    ],
  },
};
