export const upgrades = {
  'koa-3': {
    from: '2.15.3',
    to: '3.0.0',
    proofs: [
      {
        run: (require) => {
          const http = require('node:http');
          const req = { headers: { host: 'a', referrer: '/from' }, socket: {}, url: '/' };
          const ctx = new (require('koa'))().createContext(req, new http.ServerResponse(req));
          ctx.redirect('back');
          return ctx.response.get('Location');
        },
        gives: ['/from', 'back'],
      },
      {
        run: (require) => {
          const http = require('node:http');
          const req = { headers: { host: 'a', referrer: '/from' }, socket: {}, url: '/' };
          const ctx = new (require('koa'))().createContext(req, new http.ServerResponse(req));
          return ctx.origin;
        },
        gives: ['http://a', null],
      },
      {
        run: (require) => {
          const http = require('node:http');
          const req = { headers: { host: 'a', referrer: '/from' }, socket: {}, url: '/' };
          const ctx = new (require('koa'))().createContext(req, new http.ServerResponse(req));
          try {
            ctx.throw('no', 400);
          } catch (error) {
            return error.status;
          }
        },
        gives: [400, null],
      },
    ],
  },
};
