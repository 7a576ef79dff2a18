import { expect, test } from 'vitest';
import { isDistinctive } from '../../src/labels/lookalikes/distinctive.js';
import { annotated } from './annotated.js';
import { client, untypedClient } from './sdk.js';

test('a name is distinctive by its words, in whatever case it is written', () => {
  const names = 'period_end keepPreviousData status created_at user_id isLoading cacheTime getUserById _output';
  expect(names.split(' ').filter(isDistinctive)).toEqual(['period_end', 'keepPreviousData']);
});

test('an untyped object is another’s where the code shows why, and stays unknown where it doesn’t', () => {
  const { expectLabels } = annotated({
    'direct.js': `${untypedClient}
      stripe.subscriptions.retrieve('id').then((own) => own.id); //= id resolved`,
    'unseen.js': `export async function run(stripeService) {
        const { customer, subscription, thing, team } = await stripeService.load();
        customer.id; //= id other-type
        subscription.id; //= id untyped-data
        thing.id; //= id untyped-data
        [team.members, team.slug, team.id]; //= id other-type
        stripeService.id.generate(); //= id other-type
        stripeService.id.trim(); //= id untyped-data
      }`,
    'stripe.test.js': `// The stripe mocks.
      const mock = { id: 'a' }; //= id mock-or-copy
      find({ subscription: { id: 'a' } }); //= id mock-or-copy
      find({ where: { id: 'a' } }); //= id local-object
      find({ found: { id: 'a', quantity: 1 } }); //= id mock-or-copy
      const flags = { id: true }; //= id local-object`,
  });
  expectLabels('id', ['response-property-removed', 'Subscription.id']);
});

test('a call is not of the vendor’s data, and a string among alternatives is judged where they go', () => {
  const { expectLabels } = annotated({
    'a.js': `${untypedClient}
      stripe.subscriptions.retrieve('key').then((own) => own.plan); //= plan resolved
      export async function run(stripeService, busy) {
        const subscription = await stripeService.load();
        subscription.plan(); //= plan other-type
        subscription.plan; //= plan untyped-data
        show({ tab: busy ? 'plan' : 'home' }); //= plan string
        return subscription[busy ? 'plan' : 'other']; //= plan name-in-string
      }`,
  });
  expectLabels('plan', ['response-property-removed', 'Subscription.plan']);
});

test('a mock’s value suits a property that may be absent, and a copy of its type may not', () => {
  const { expectLabels } = annotated({
    'a.ts': `${client}
      stripe.invoices.retrieve('key').then((own) => own.total.toFixed()); //= null resolved, gone resolved
      export const stripeMock = { id: 'a', status: 'open', total: 1 }; //= null compatible-use, gone mock-or-copy
      export type StripeCopy = { id: string; status: string; total: number }; //= null mock-or-copy, gone mock-or-copy`,
  });
  expectLabels('null', ['response-property-became-nullable', 'Invoice.total']);
  expectLabels('gone', ['response-property-removed', 'Invoice.total']);
});
