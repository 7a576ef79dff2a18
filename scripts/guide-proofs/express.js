const route = (path, gives) => ({
  run: `(require) => require('express')().get('${path}', () => {}) && 'starts'`,
  gives,
});

/** Calls a method of an Express response that has no socket, and reads from it. */
const response = (call, read, gives) => ({
  run: `(require) => {
    const app = require('express')();
    const req = Object.assign(Object.create(app.request), { method: 'GET', headers: { referrer: '/from' } });
    const res = Object.setPrototypeOf(new (require('node:http').ServerResponse)(req), app.response);
    Object.assign(req, { res });
    Object.assign(res, { req, end() {} }).${call};
    return ${read};
  }`,
  gives,
});

export const upgrades = {
  'express-5': {
    from: '4.21.2',
    to: '5.1.0',
    proofs: [
      ...['*', '/a/*', '/:a?', '/(a|b)', '/[ab]', '/a+', '/a!'].map((path) => route(path, ['starts', 'throws'])),
      ...['/:id', '/*rest'].map((path) => route(path, ['starts', 'starts'])),
      response('send(404)', 'res.statusCode', [404, 200]),
      response('json({}, 201)', 'res.statusCode', [201, 200]),
      response("location('back')", "res.get('Location')", ['/from', 'back']),
      response("clearCookie('a', { maxAge: 9000 })", "res.get('Set-Cookie').includes('Max-Age')", [true, false]),
      response("clearCookie('a', { expires: new Date(2e12) })", "res.get('Set-Cookie').includes('1970')", [
        false,
        true,
      ]),
      response("status('404')", 'res.statusCode', ['404', 'throws']),
      response('vary()', "'returns'", ['returns', 'throws']),
      response("req.headers.host = 'a:1'; req.socket = req.connection = {}", 'req.host', ['a', 'a:1']),
      response('req', '[typeof app.del, typeof req.acceptsCharset].join()', [
        'function,function',
        'undefined,undefined',
      ]),
      response('req.query = {}', "'assigned'", ['assigned', 'throws']),
      { run: (require) => typeof require('express/lib/router/layer'), gives: ['function', 'throws'] },
    ],
  },
};
