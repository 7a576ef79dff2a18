import { expect, test } from 'vitest';
import { syntheticKinds } from '../../corpus/model/vocabulary.js';
import { mutators } from '../../mutators/contract/mutators.js';
import { annotated, type Wanted } from './annotated.js';
import { client, untypedClient } from './sdk.js';

const requests = annotated({
  'app.ts': `${client}
    declare const customer: string, given: any;
    const { subscriptions } = stripe;
    subscriptions.create({ //= required resolved, days operation-without-field
      customer,
      billing: 'manual', //= manual resolved
    });
    stripe.subscriptions.create({ //= required passes-property
      customer,
      billing: 'automatic', //= manual other-value
      days: 3, //= days static
      items: ['a'].map((price) => ({ price, tax_rate: 't' })), //= nested resolved
    });
    stripe.subscriptions.create({ //= required static, days operation-without-field
      customer,
      billing: 'manual', //= manual static
      items: [{ price: 'p', tax_rate: 't' }], //= nested static
    });
    stripe.subscriptions.create(given.params); //= required opaque-params, days opaque-params, manual opaque-params
    stripe.subscriptions.cancel('id'); //= cancel static
    const stop = stripe.subscriptions.cancel.bind(stripe.subscriptions); //= cancel resolved
    stop('id');
    subscriptions.cancel('id'); //= cancel resolved
    stripe.invoices.cancel('id'); //= cancel other-type`,
});

const responses = annotated({
  'app.ts': `${client}
    export async function show() {
      const sub = await stripe.subscriptions.retrieve('id');
      const invoice = await stripe.invoices.retrieve('id');
      sub.plan.nickname; //= absent static
      if (sub.plan) //= absent compatible-use
        console.log(1);
      sub.quantity * 2; //= boxed static
      console.log(sub.quantity); //= boxed undecided-use
      type Line = { userId: number; quantity: number }; //= boxed other-type
      const line: Line = { userId: 1, quantity: sub.quantity }; //= boxed static
      if (sub.status === 'past_due') return line; //= value static
      if (invoice.status === 'past_due') return; //= value other-type
      switch ((await stripe.subscriptions.retrieve('id')).status) {
        case 'past_due': //= value static
        case 'active': //= value other-value
      }
    }`,
  'untyped.js': `${untypedClient}
    const db = require('knex');
    const load = () => stripe.subscriptions.retrieve('id');
    const unguarded = (sub) => sub.plan.nickname; //= absent resolved
    const and = (sub) => sub.plan && sub.plan.nickname; //= absent undecided-use
    const typed = (sub) => (typeof sub.plan === 'object' ? sub.plan.nickname : ''); //= absent undecided-use
    function outer(sub) {
      if (!sub.plan) return; //= absent compatible-use
      return () => sub.plan.nickname; //= absent undecided-use
    }
    const colours = { past_due: 'red' }; //= value undecided-use
    exports.show = async () => {
      const sub = await load();
      [unguarded(sub), and(sub), typed(sub), outer(sub), colours[sub.status]];
      ['past_due'].includes(sub.status); //= value resolved
      sub.status.toLowerCase() === 'past_due'; //= value undecided-use
      String(sub.status) === 'past_due'; //= value undecided-use
      db.first().state === 'past_due'; //= value not-from-vendor
    };`,
});

const table: [ReturnType<typeof annotated>, string, ...Wanted][] = [
  [requests, 'nested', 'request-property-removed', 'SubscriptionCreateParams.Item.tax_rate'],
  [requests, 'days', 'request-property-renamed', 'SubscriptionCreateParams.days'],
  [requests, 'days', 'request-property-type-changed', 'SubscriptionCreateParams.days'],
  [requests, 'required', 'request-property-became-required', 'SubscriptionCreateParams.days'],
  [requests, 'manual', 'request-property-enum-value-removed', 'SubscriptionCreateParams.billing', 'manual'],
  [requests, 'cancel', 'operation-removed', 'subscriptions.cancel'],
  [requests, 'cancel', 'operation-renamed', 'subscriptions.cancel'],
  [responses, 'boxed', 'response-property-type-changed', 'Subscription.quantity'],
  [responses, 'absent', 'response-property-became-nullable', 'Subscription.plan'],
  [responses, 'absent', 'response-property-became-optional', 'Subscription.plan'],
  [responses, 'value', 'response-property-enum-value-removed', 'Subscription.status', 'past_due'],
];

for (const [{ expectLabels }, tag, ...wanted] of table) {
  test(`${wanted[0]} labels the sites that it breaks, and those that it spares`, () => {
    expectLabels(tag, wanted);
  });
}

test('each synthetic kind has exactly one mutator', () => {
  expect(mutators.map(({ kind }) => kind).sort()).toEqual([...syntheticKinds].sort());
});

test('a static member of the client is no response property', () => {
  const { index } = annotated({ 'app.ts': `${client} Stripe.webhooks.constructEvent('');` });
  const { element } = index().sites.find((site) => site.element.name === 'webhooks')!;
  expect(index().usageOf(element).role).toBe('other');
});

test('a key that a generic type is given is not taken for prose', () => {
  annotated({
    'app.ts': `${client}
      export type Rest = Omit<Stripe.Invoice, 'id' | 'total'>; //= total name-in-string
      export type Column = 'name' | 'total'; //= total string
      export type Columns = Array<'total'>; //= total string
      export const sum = (invoice: Stripe.Invoice) => invoice.total; //= total resolved`,
  }).expectLabels('total', ['response-property-removed', 'Invoice.total']);
});

test('a property that is reached through an intersection is edited once', () => {
  annotated({
    'app.ts': `${client}
      type Extended = Stripe.Invoice & Partial<Stripe.Invoice>;
      export type Total = Extended['total']; //= total resolved`,
  }).expectLabels('total', ['response-property-renamed', 'Invoice.total']);
});

test('settings that are nested in a response are response properties', () => {
  annotated({
    'app.ts': `${client}
      export const footerOf = (settings: Stripe.Customer.InvoiceSettings) => settings.footer; //= footer resolved`,
  }).expectLabels('footer', ['response-property-removed', 'Customer.InvoiceSettings.footer']);
});
