import { expect, test } from 'vitest';
import { annotated } from './annotated.js';
import { client, untypedClient } from './sdk.js';

const imported = "import Stripe from 'stripe';";
const json = JSON.stringify;
const cancel = ".subscriptions.cancel('id'); //= call static";

const { expectLabels } = annotated({
  'lib/client.ts': `${imported}
    export const api = new Stripe('key');
    export const maybe = Math.random() ? new Stripe('key') : null;
    let cached: any;
    export function getApi() { return (cached ??= new Stripe('key')); }
    export const lazy = new Proxy({} as Stripe, { get: (_, name) => getApi()[name] });`,
  'lib/index.ts': "export * from './client.js';",
  'relative.ts': `import { api, getApi, lazy, maybe } from './lib';
    api${cancel}
    maybe!${cancel}
    maybe?${cancel}
    getApi()${cancel}
    lazy${cancel}
    api.subscriptions.cancel('id', { stripeAccount: 'a' }); //= call static`,
  'local.ts': `${client}
    stripe${cancel}
    export function inside() {
      new Stripe('key')${cancel}
    }
    export function given(context: { api: Stripe }) {
      context.api${cancel}
    }
    export class Injected {
      constructor(@Inject('API') private readonly api: Stripe) {}
      run() {
        this.api${cancel}
      }
    }`,
  'classes.js': `const Stripe = require('stripe');
    Stripe('key')${cancel}
    class Service {
      static shared;
      static start() { Service.shared = Stripe('key'); }
      constructor() { this.api = new Stripe('key'); }
      run() {
        this.api${cancel}
        Service.shared${cancel}
      }
    }`,
  'cjs/client.js': `${untypedClient} module.exports = stripe;`,
  'cjs/direct.js': `require('stripe')('key')${cancel}
    const { Stripe } = require('stripe');
    new Stripe('key')${cancel}
    new (require('stripe').default)('key')${cancel}`,
  'cjs/routes.js': `const api = require('./client');
    api${cancel}
    require('./handler')(api);`,
  'cjs/handler.js': `module.exports = (api) => {
      api${cancel}
    };`,
  'equals.cts': `import Stripe = require('stripe');
    new Stripe.Stripe('key')${cancel}`,
  'dynamic.mjs': `const { default: Client } = await import('stripe');
    new Client('key')${cancel}`,
  'deno/npm.ts': `import Stripe from 'npm:stripe@17';
    new Stripe('key')${cancel}`,
  'deno/url.ts': `import Stripe from 'https://esm.sh/stripe@17?target=deno';
    new Stripe('key')${cancel}`,
  'deno/deno.json': json({ imports: { payments: 'npm:stripe@17' } }),
  'deno/mapped.ts': `import Client from 'payments';
    new Client('key')${cancel}`,
  'packages/pay/package.json': json({ name: '@shop/pay', exports: { '.': './dist/main.js' } }),
  'packages/pay/src/main.ts': `${imported} export default new Stripe('key');`,
  'apps/base.json': `// Shared.\n${json({ compilerOptions: { baseUrl: '..', paths: { '#api': ['lib/client'] } } })}`,
  'apps/web/tsconfig.json': json({ extends: '../base.json' }),
  'apps/web/page.ts': `import pay from '@shop/pay';
    import { api } from '#api';
    import { api as based } from 'lib/client';
    pay${cancel}
    api${cancel}
    based${cancel}`,
  'apps/admin/tsconfig.json': json({ compilerOptions: { paths: { '#api': ['./own.ts'] } } }),
  'apps/admin/own.ts': 'export const api = { subscriptions: { cancel(id: string) {} } };',
  'apps/admin/page.ts': `import { api } from '#api'; // Not Stripe's.
    api.subscriptions.cancel('id'); //= call local-object`,
});

test('a call is found however its client is made, kept and imported', () => {
  expectLabels('call', ['operation-removed', 'subscriptions.cancel']);
});

test('flow ends on cycles, and still finds the sites on them', () => {
  const keys = [...'abcdefghijklmnop'];
  const { expectLabels, index } = annotated({
    'a.js': `import { b } from './b.js'; export * from './b.js'; export { loop } from './b.js';
      ${untypedClient}
      export const a = b;
      class Own extends Own {}
      class Left extends Right {}
      class Right extends Left {}
      [new Own().subscriptions.list(), new Left().subscriptions.list(), a.b()];
      const even = (sub, n) => (n ? odd(sub, n - 1) : sub);
      const odd = (sub, n) => even(sub, n - 1);
      export async function run(flag) {
        let link = await stripe.subscriptions.retrieve('id');
        even(link, 4).period_end; //= end resolved
        while (link.next) link = link.next;
        link.period_end; //= end static
        let list = [link];
        while (flag) list = [...list, list];
        list[0].period_end; //= end resolved
        let params = { customer: 'c', days: 1 }; //= days resolved
        while (flag) {
          ${keys.map((key) => `if (flag.${key}) params = { ...params, ${key}: 1 };`).join(' ')}
        }
        stripe.subscriptions.create(params);
      }`,
    'b.js': "import { a } from './a.js'; export * from './a.js'; export { loop } from './a.js'; export const b = a;",
  });
  expectLabels('end', ['response-property-removed', 'Subscription.period_end']);
  expectLabels('days', ['request-property-removed', 'SubscriptionCreateParams.days']);
  expect(index().unread).toEqual([]);
});
