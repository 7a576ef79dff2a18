import { expect, test } from 'vitest';
import { seeded } from '../../corpus/model/random.js';
import { treeOf } from '../../corpus/model/tree.js';
import { mutators } from '../../mutators/contract/mutators.js';
import { planCases } from '../../src/labels/origins/contract/plan.js';
import { contractCases } from '../../src/labels/origins/contract.js';
import { claimer } from '../../src/labels/origins/synthetic/claimer.js';
import { propose } from '../../src/labels/origins/synthetic/proposal.js';
import { isHopeless, withoutSwamped } from '../../src/labels/origins/synthetic/swamped.js';
import { verifier } from '../../src/labels/origins/synthetic/verify.js';
import { indexSites } from '../../src/sites/site-index.js';
import { targetsIn } from '../../src/sites/targets.js';
import { createWorkspace } from '../../src/typescript/workspace.js';
import { packageOf } from '../api/changes/packages.js';
import { annotated } from './annotated.js';
import { client, sdk } from './sdk.js';

const lines = (count: number, code: string): string => Array.from({ length: count }, () => code).join('\n');

const { tree, index, verify, proposalOf } = annotated({
  'a.ts': `${client}
    const invoice = await stripe.invoices.retrieve('key');
    const customer = await stripe.customers.create();
    const subscription = await stripe.subscriptions.retrieve('key');
    invoice.total;
    customer.balance;
    ${lines(5, 'subscription.quantity;')}`,
  'stripe.test.ts': `// The stripe mocks.
    ${lines(5, 'mock({ total: 1 });')}
    ${lines(4, 'mock({ balance: 1 });')}
    ${lines(5, 'mock({ quantity: 1 });')}`,
});

test('a pair goes whole if it has over four unknown labels, and more of them than affected ones', () => {
  const elements = ['Invoice.total', 'Customer.balance', 'Subscription.quantity'];
  const all = verify(elements.map((element) => proposalOf(['response-property-removed', element])));
  const { kept, labels, edits, swamped } = withoutSwamped(all);
  expect([kept.map(({ change }) => change.element), swamped]).toEqual([elements.slice(1), 1]);
  expect(labels.filter(({ verdict }) => verdict === 'unknown')).toHaveLength(9);
  expect(edits.map(({ change }) => change)).toEqual(kept.map(({ change }) => change.id));
});

test('that is known before the compiler is asked', () => {
  const claimed = claimer(index());
  const elements = ['Invoice.total', 'Customer.balance', 'Subscription.quantity'];
  const pairs = elements.map((element) => claimed(proposalOf(['response-property-removed', element])));
  expect(pairs.map(isHopeless)).toEqual([true, false, false]);
});

test('unknown claims on one line count once', () => {
  const { index, proposalOf } = annotated({
    'stripe.test.ts': `${client}\n(await stripe.invoices.retrieve('key')).total;\n${'mock({ total: 1 });'.repeat(5)}`,
  });
  const pair = claimer(index())(proposalOf(['response-property-removed', 'Invoice.total']));
  expect(pair.claims.filter(({ verdict }) => verdict === 'unknown')).toHaveLength(5);
  expect(isHopeless(pair)).toBe(false);
});

test('another change then gets its place in a case, and it is counted', () => {
  const elements = ['Invoice.total', 'Customer.balance', 'Subscription.quantity'];
  const [swamped, ...others] = elements.map((element) => proposalOf(['response-property-removed', element]));
  const plans = [1, 2, 3, 4].map((seed) =>
    planCases([swamped!, ...others], (own) => own === swamped, 100, { cases: 2, changes: 1 }, seeded(seed)),
  );
  for (const { cases } of plans) expect(new Set(cases.flat())).toEqual(new Set(others));
  expect(plans).toContainEqual(expect.objectContaining({ hopeless: 1, overBudget: 0 }));
});

test('such pairs are counted', () => {
  const subject = { tree, sdk, vendor: 'stripe', sdkUsers: [], origins: ['contract'] as const, random: seeded(1) };
  const { cases, excluded } = contractCases({ ...subject, limits: { cases: 8, changes: 6 } }, index());
  const ofTotal = cases.flatMap(({ changes }) => changes).filter(({ element }) => element === 'Invoice.total');
  expect(ofTotal.filter(({ kind }) => /removed|renamed|moved/.test(kind))).toEqual([]);
  expect(excluded.find(({ reason }) => reason === 'mostly-unknown')?.count).toBeGreaterThan(0);
});

/** The line and verdict of each label, under one change of a small library. */
function verdicts(code: string, kind: string, path: string): string[] {
  const declarations = `export interface Options { lean?: boolean; limit?: number }
    export function find(id: string, options?: Options): void;
    export interface ImageAttributes { alt?: string }
    declare global { namespace JSX { interface IntrinsicElements { img: ImageAttributes } } }`;
  const packages = [packageOf('1.0.0', declarations, 'store')] as const;
  const own = indexSites(createWorkspace({ tree: treeOf({ 'a.tsx': code }), packages }));
  const { element } = own.sites.find((site) => site.element.path === path)!;
  const proposal = propose(targetsIn(own), element, mutators.find((each) => each.kind === kind)!, seeded(1))!;
  return verifier(own)([[proposal]])[0]!.labels.map(({ line, verdict }) => `${line} ${verdict}`);
}

test('a library’s option is required only where its declarations then say so', () => {
  const code = "import { find } from 'store';\nfind('a');\nfind('a', { limit: 1 });\nfind('a', { lean: true });";
  const found = verdicts(code, 'request-property-became-required', 'Options.lean');
  expect(found).toEqual(['2 unknown', '3 affected', '4 unaffected']);
});

test('a function is changed where the package exports it, and never under a bundler’s name for it', () => {
  const files = {
    'index.d.ts': "export { open } from './open.js';\nexport { n as close } from './chunk.js';",
    'open.d.ts': 'declare function open(): void;\nexport { open };',
    'chunk.d.ts': 'declare function close(): void;\nexport { close as n };',
  };
  const tree = treeOf({ 'a.ts': "import { close, open } from 'store';\nopen();\nclose();" });
  const own = indexSites(createWorkspace({ tree, packages: [packageOf('1.0.0', files, 'store')] }));
  const renaming = mutators.find(({ kind }) => kind === 'operation-renamed')!;
  const proposals = own.calls.flatMap(({ operation }) => propose(targetsIn(own), operation, renaming, seeded(1)) ?? []);
  const { kept, edits, labels } = verifier(own)([proposals])[0]!;
  expect(kept.map(({ change }) => change.element)).toEqual(['open']);
  expect(edits.map(({ file }) => file)).toEqual(['index.d.ts']);
  expect(labels.map(({ line, evidence }) => `${line} ${evidence}`)).toEqual(['1 symbol,compiler', '2 symbol']);
});

test('a JSX attribute is passed, and is no mock', () => {
  const code = `import 'store';\nexport const logo = <img alt="logo" />;`;
  expect(verdicts(code, 'request-property-removed', 'ImageAttributes.alt')).toEqual(['2 affected']);
});
