// For each shipped guide, the versions that check-guides.js tries it on. A proof runs alone in a folder that has one of
// them installed, and `gives` is its result before and after. No proof opens a connection.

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

const zod = (code, gives) => ({ run: `(require) => { const { z } = require('zod'); return ${code}; }`, gives });

const nextSetting = (config) => ({
  run: `(require) => require('next/dist/server/config-schema').configSchema.safeParse(${config}).success`,
  gives: [true, false],
});

export const upgrades = {
  'ai-5': {
    from: '4.3.16',
    to: '5.0.0',
    proofs: [
      {
        run: async (require) => {
          const specificationVersion = require('ai').stepCountIs ? 'v2' : 'v1';
          const model = { specificationVersion, supportedUrls: {}, doGenerate: (options) => Promise.reject(options) };
          const call = require('ai').generateText({ model, prompt: 'a' });
          return call.catch(({ prompt, temperature = 'none' }) => prompt && temperature);
        },
        gives: [0, 'none'],
      },
    ],
  },
  'ai-sdk__openai-2': {
    from: '1.3.22',
    to: '2.0.0',
    proofs: [
      {
        run: (require) => require('@ai-sdk/openai').openai('gpt-4o').provider,
        gives: ['openai.chat', 'openai.responses'],
      },
    ],
  },
  'bullmq-5': { from: '4.17.0', to: '5.0.0' },
  'dotenv-17': {
    from: '16.5.0',
    to: '17.0.0',
    proofs: [
      {
        run: (require) => {
          let lines = 0;
          console.log = () => lines++;
          require('dotenv').config();
          return lines;
        },
        gives: [0, 1],
      },
    ],
  },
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
    ],
  },
  'mongoose-8': {
    from: '7.6.3',
    to: '8.0.0',
    proofs: [
      ...['findByIdAndRemove', 'count'].map((method) => ({
        run: `(require) => typeof require('mongoose').Model.${method}`,
        gives: ['function', 'undefined'],
      })),
      { run: (require) => Object.hasOwn(require('mongoose').Query.prototype, 'count'), gives: [true, false] },
      {
        run: (require) => {
          const { model, Schema } = require('mongoose');
          const schema = new Schema({ pages: Number }, { bufferCommands: false, autoCreate: false });
          const counting = model('Book', schema).find({ pages: 'many' }).count();
          return counting.catch(({ name }) => name === 'CastError');
        },
        gives: [true, false],
      },
    ],
  },
  'msw-2': { from: '1.3.2', to: '2.0.0' },
  'next-13': { from: '12.3.4', to: '13.0.0' },
  'next-14': { from: '13.5.6', to: '14.0.0' },
  'next-15': { from: '14.2.15', to: '15.0.3', proofs: [nextSetting('{ swcMinify: true }')] },
  'next-16': {
    from: '15.5.0',
    to: '16.0.0',
    proofs: [
      ...['eslint', 'amp', 'serverRuntimeConfig', 'publicRuntimeConfig'].map((key) => nextSetting(`{ ${key}: {} }`)),
      nextSetting('{ experimental: { turbo: {} } }'),
    ],
  },
  'react-18': { from: '17.0.2', to: '18.0.0' },
  'react-19': {
    from: '18.3.1',
    to: '19.0.0',
    proofs: [
      {
        run: (require) => {
          const component = Object.assign(() => null, { defaultProps: { size: 1 } });
          return require('react/jsx-runtime').jsx(component, {}).props;
        },
        gives: [{ size: 1 }, {}],
      },
    ],
  },
  'react-dom-18': { from: '17.0.2', to: '18.0.0' },
  'react-dom-19': { from: '18.3.1', to: '19.0.0' },
  'react-router-dom-6': { from: '5.3.4', to: '6.30.3' },
  'tanstack__react-query-5': { from: '4.36.1', to: '5.0.0' },
  'vitest-2': { from: '1.6.0', to: '2.1.8' },
  'vitest-3': {
    from: '2.1.8',
    to: '3.0.5',
    proofs: [
      { run: "async () => (await import('@vitest/spy')).fn(() => 1).mockReset()()", gives: [null, 1] },
      { run: "async () => (await import('@vitest/spy')).fn().mockReturnValue(1).mockReset()()", gives: [null, null] },
    ],
  },
  'vitest-4': { from: '3.0.5', to: '4.0.0' },
  'zod-4': {
    from: '3.25.76',
    to: '4.3.6',
    proofs: [
      zod("z.string().transform((text) => text.length).default('four').parse(undefined)", [4, 'four']),
      zod('z.object({ a: z.number().default(1).optional() }).parse({})', [{}, { a: 1 }]),
      zod("z.record(z.enum(['a', 'b']), z.number()).safeParse({ a: 1 }).success", [true, false]),
      zod('z.object({ a: z.number().default(1) }).partial().parse({})', [{}, { a: 1 }]),
      zod('z.object({ a: z.number().default(1).nullish() }).parse({})', [{}, { a: 1 }]),
      zod('z.object({ a: z.number().default(1) }).default({}).parse(undefined)', [{ a: 1 }, {}]),
      zod("z.preprocess((text) => text + '!', z.string()).default('a').parse(undefined)", ['a!', 'a']),
      zod("z.string().uuid().safeParse('11111111-1111-1111-1111-111111111111').success", [true, false]),
      zod("z.string().base64url().safeParse('YQ==').success", [true, false]),
      zod('z.number().safe().safeParse(1.5).success', [true, false]),
    ],
  },
};
