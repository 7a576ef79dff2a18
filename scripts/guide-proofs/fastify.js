export const upgrades = {
  'fastify-4': {
    from: '3.29.5',
    to: '4.0.0',
    proofs: [
      {
        run: async (require) => {
          const app = require('fastify')().post(
            '/',
            { schema: { body: { type: 'object', required: ['a'] } } },
            async () => '',
          );
          return (await app.inject({ method: 'POST', url: '/', payload: {} })).json().message;
        },
        gives: ["body should have required property '.a'", "body must have required property 'a'"],
      },
    ],
  },
  'fastify-5': {
    from: '4.28.1',
    to: '5.0.0',
    proofs: [
      { run: (require) => require('fastify')().decorateRequest('user', {}) && 'starts', gives: ['starts', 'throws'] },
      { run: (require) => require('fastify')().decorateReply('list', []) && 'starts', gives: ['starts', 'throws'] },
      { run: (require) => require('fastify')().decorateRequest('user', null) && 'starts', gives: ['starts', 'starts'] },
      { run: (require) => require('fastify')({ logger: require('pino')() }) && 'starts', gives: ['starts', 'throws'] },
      {
        run: async (require) => {
          const app = require('fastify')().get('/', async (request) => request.hostname);
          return (await app.inject({ url: '/', headers: { host: 'a:1' } })).body;
        },
        gives: ['a:1', 'a'],
      },
      {
        run: async (require) => {
          await require('fastify')()
            .get('/', { schema: { querystring: { name: { type: 'string' } } } }, () => {})
            .ready();
          return 'starts';
        },
        gives: ['starts', 'throws'],
      },
      {
        run: async (require) => {
          const plugin = Object.assign(async () => {}, { [Symbol.for('plugin-meta')]: { fastify: '4.x' } });
          await require('fastify')().register(plugin).ready();
          return 'starts';
        },
        gives: ['starts', 'throws'],
      },
    ],
  },
};
