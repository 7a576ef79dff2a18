import { expect, test } from 'vitest';
import { seeded } from '../../../corpus/model/random.js';
import { editedTree, treeOf } from '../../../corpus/model/tree.js';
import { labelSource } from '../../../src/labels/label-source.js';

const declarations = `export interface SendOptions { retries?: number; subject?: string; urgent?: boolean; sender?: string }
export interface Receipt { cost: number; carrier: string; late: boolean; tracking: string }
export declare function send(to: string, options?: SendOptions): Receipt;
`;
const sdk = {
  name: 'postal',
  version: '1.0.0',
  integrity: '',
  tree: treeOf({ 'package.json': '{"name":"postal"}', 'index.d.ts': declarations }),
};
const notify = `import { send } from 'postal';

export function notify(to: string) {
  const first = send(to, {
    subject: 'Hello',
  });
  const second = send(to);
  return first.cost + second.cost;
}
`;

async function inject(text: string | Buffer, seed = 1, limits = { cases: 4, changes: 5 }) {
  const tree = treeOf({ 'notify.ts': text });
  const subject = { tree, sdk, vendor: 'postal', sdkUsers: [], limits, random: seeded(seed) };
  return { tree, ...(await labelSource({ ...subject, origins: ['injected'] })) };
}

test('without a wire, the index confirms each site, and no site is observed', async () => {
  const { cases, excluded } = await inject(notify);
  const ours = cases
    .flatMap(({ labels }) => labels)
    .filter(({ carrier, verdict }) => carrier && verdict === 'affected');
  expect(ours.length).toBeGreaterThan(3);
  for (const { rung, evidence } of ours) {
    expect(rung).not.toBe('observed');
    expect(evidence).not.toContain('wire');
    expect(evidence[0]).toMatch(/symbol|flow/);
  }
  expect(cases.filter(({ trace, changes }) => trace || changes.length > 5)).toEqual([]);
  expect(excluded).toContainEqual(expect.objectContaining({ reason: 'wire-unconfirmed', count: 2 }));
});

test('a seed gives the same cases again, and another seed gives others', async () => {
  const [first, again, other] = [await inject(notify), await inject(notify), await inject(notify, 2)];
  expect(again.cases).toEqual(first.cases);
  expect(other.cases[0]!.edits).not.toEqual(first.cases[0]!.edits);
  expect(other.cases.map(({ changes }) => changes)).not.toEqual(first.cases.map(({ changes }) => changes));
});

test('a natural site keeps its label, at its new line', async () => {
  const { tree, cases } = await inject(notify, 1, { cases: 8, changes: 30 });
  const lines = String(editedTree(tree, cases[0]!.edits).read('notify.ts')).split('\n');
  const line = lines.indexOf('  return first.cost + second.cost;') + 1;
  const labels = cases.flatMap(({ changes, labels }) => {
    const change = changes.find(({ kind, element }) => element === 'Receipt.cost' && /removed|renamed/.test(kind));
    return labels.filter((label) => label.change === change?.id && label.verdict === 'affected' && !label.carrier);
  });
  expect(line).toBeGreaterThan(8);
  expect(new Set(labels.map((label) => label.line))).toEqual(new Set([line]));
});

test('a placement that adds an error is refused and counted', async () => {
  // A call above this statement would use `mail` before its declaration.
  const early = `export {};\n\nconst mail = require('postal'), sent = mail.send('a');\n`;
  const { tree, cases, excluded } = await inject(early);
  for (const { edits } of cases)
    expect(String(editedTree(tree, edits).read('notify.ts'))).not.toMatch(/^[^/]*mail\..*const mail/s);
  expect(excluded).toContainEqual(expect.objectContaining({ detail: 'it adds a syntax or type error' }));
});

test('a file that is not UTF-8 is left alone', async () => {
  const { cases, excluded } = await inject(Buffer.from(`// caf\xe9\n${notify}`, 'latin1'));
  expect(cases).toEqual([]);
  expect(excluded.map(({ reason }) => reason)).toEqual(['not-placeable']);
});

test('nothing is written about a field that mocks would swamp', async () => {
  const written = async (text: string) =>
    (await inject(text)).cases.flatMap(({ edits }) => edits.map((edit) => edit.text)).join();
  const mocks = 'export const postal = [\n'.concat("  { tracking: '' },\n".repeat(5), '];\n');
  expect(await written(notify)).toContain('tracking');
  const besideMocks = await written(notify + mocks);
  expect(besideMocks).toMatch(/carrier|late/);
  expect(besideMocks).not.toContain('tracking');
});
