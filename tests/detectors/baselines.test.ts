import { describe, expect, test } from 'vitest';
import type { Change } from '../../corpus/model/change.js';
import { treeOf } from '../../corpus/model/tree.js';
import { caseFolderOf } from '../../src/detectors/baselines/case-folder.js';
import { edit } from '../../src/detectors/baselines/rename.js';
import { detect } from '../../src/detectors/baselines/syntax.js';
import { loadDetector } from '../../src/detectors/detector.js';
import { runDetector } from '../../src/detectors/run/run-detector.js';
import { freezeShop, payFile, shopCases, shopFiles } from '../support/labelled-shop.js';

test.each([
  [
    'grep',
    ['pay:3', 'pay:8', 'pay:9', 'src/show.ts:3'],
    ['pay:6'],
    ['pay:10'],
    ['pay:3', 'pay:8', 'pay:9', 'src/show.ts:3'],
  ],
  ['syntax', ['pay:8'], ['pay:6'], ['pay:10'], ['pay:8']],
  ['tsc', ['pay:8', 'src/show.ts:3'], ['pay:6'], ['pay:10'], ['pay:8', 'src/show.ts:3']],
])('%s flags what it says it does, with nothing carried over from an earlier tree', async (name, ...expected) => {
  // The same changes as case1, in a tree where an old error has moved.
  const edits = [{ file: 'src/show.ts', start: 0, end: 0, text: '/* moved */' }];
  const shop = await freezeShop(shopFiles, [...shopCases, { ...shopCases[0]!, id: 'case4', edits }]);
  const [results] = (await runDetector(shop, loadDetector(name), { jobs: 1 })).repeats;
  const places = results!.map(({ findings }) =>
    findings.map(({ file, line }) => `${file.replace(payFile, 'pay')}:${line}`),
  );
  expect(places).toEqual(expected);
});

test('rename makes a rename though another change has the same name', () => {
  const changes: Change[] = [
    { id: 'a', kind: 'request-property-renamed', element: 'Tool.parameters', to: 'inputSchema', severity: 'breaking' },
    { id: 'b', kind: 'response-property-removed', element: 'Call.parameters', severity: 'breaking' },
  ];
  const file = { version: 1 as const, id: 'case', package: 'acme', changes };
  const [tree, none] = [treeOf({ 'a.ts': 'acme.tool({ parameters: 1 });' }), treeOf({})];
  const written = edit(caseFolderOf({ file, tree, before: none, after: none, companions: [] }));
  expect(written.get('a.ts')).toBe('acme.tool({ inputSchema: 1 });');
});

describe('syntax', () => {
  const code = `import Stripe from 'stripe';
const client = new Stripe(key, { apiVersion: '2020-08-27' });
async function buy(extra) {
  const session = await client.checkout.sessions.create({
    mode: 'payment',
    line_items: [{ price: 'p' }],
  });
  await client.billingPortal.sessions.create({ mode: 'payment' });
  await client.checkout.sessions.create({ ...extra });
  if (session.status === 'open') return session.url.length;
  const { url } = await client.checkout.sessions.retrieve(id);
  const list = await client.checkout.sessions.list();
  const copy = session;
  [session].map((session) => session.status);
  return [session.url?.length, list.data[0].status, copy.status, (session as any).status];
}
shop.checkout.sessions.find(isOpen).status;`;
  const params = 'Checkout.SessionCreateParams';

  test.each<[Change['kind'], string, Partial<Change>, number[]]>([
    ['request-property-removed', `${params}.mode`, {}, [5]],
    ['request-property-renamed', `${params}.LineItem.price`, {}, [6]],
    ['request-property-type-changed', `${params}.price`, {}, []],
    ['request-property-became-required', `${params}.customer`, {}, [4]],
    ['request-property-became-required', `${params}.mode`, {}, []],
    ['request-property-enum-value-removed', `${params}.mode`, { value: 'payment' }, [5]],
    ['request-property-enum-value-removed', `${params}.mode`, { value: 'setup' }, []],
    ['response-property-removed', 'Checkout.Session.status', {}, [10, 15]],
    ['response-property-removed', 'Invoice.status', {}, []],
    ['response-property-enum-value-removed', 'Checkout.Session.status', { value: 'open' }, [10]],
    ['response-property-became-nullable', 'Checkout.Session.url', {}, [10, 11]],
    ['operation-removed', 'checkout.sessions.create', {}, [4, 9]],
    ['api-version-changed', 'StripeConfig.apiVersion', { to: '2025-03-31' }, [2]],
  ])('%s of %s %j', (kind, element, more, lines) => {
    const changes = [{ id: 'c', kind, element, severity: 'breaking' as const, ...more }];
    const file = { version: 1 as const, id: 'case', package: 'stripe', changes };
    const folder = caseFolderOf({
      file,
      tree: treeOf({ 'buy.ts': code }),
      before: treeOf({}),
      after: treeOf({}),
      companions: [],
    });
    expect(detect(folder).map(({ line }) => line)).toEqual(lines);
  });
});
