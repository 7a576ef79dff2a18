import { join } from 'node:path';
import { create } from 'tar';
import type { Change } from '../../corpus/model/change.js';
import type { Label } from '../../corpus/model/label.js';
import type { Case } from '../../corpus/model/manifest.js';
import { loadManifest } from '../../src/manifest/load.js';
import { writeManifest } from '../../src/manifest/write.js';
import { integrityOf, storeTarball } from '../../src/sources/npm/tarball.js';
import { fetchSource } from '../../src/sources/source.js';
import { scratch } from './scratch.js';

const declarations = `export interface Charge { id: string; amount: number; status: string }
export interface ChargeCreateParams { amount: number; memo?: string }
export default class Acme {
  charges: { create(params: ChargeCreateParams): Promise<Charge>; capture(id: string): Promise<Charge> };
}
`;

export const payFile = 'src/(app)/pay now.ts';

export const shopFiles = {
  'package.json': '{ "name": "shop" }\n',
  'src/client.ts': "import Acme from 'acme';\nexport const acme = new Acme();\n",
  [payFile]: `import { acme } from '../client';

export async function pay(order: { status: string }) {
  const charge = await acme.charges.create({
    amount: 5,
    memo: 'tea',
  });
  console.log(charge.status);
  console.log(order.status);
  await acme.charges.capture(charge.id);
  return charge;
}
`,
  'src/show.ts': `import { pay } from './(app)/pay now';
const wrong: number = 'an error that was there before';
export const show = async () => (await pay({ status: 'new' })).status;
`,
};

const change = (id: string, kind: Change['kind'], element: string): Change => ({
  id,
  kind,
  element,
  severity: 'breaking',
});
export const status = change('aaaaaaaaaaaa', 'response-property-removed', 'Charge.status');
export const memo = change('bbbbbbbbbbbb', 'request-property-removed', 'ChargeCreateParams.memo');
export const capture = change('cccccccccccc', 'operation-removed', 'charges.capture');

export function affected({ id }: Change, file: string, line: number, rung: Label['rung'] = 'static'): Label {
  return { change: id, file, line, column: 1, verdict: 'affected', rung, evidence: ['symbol'], calls: [] };
}

/** A case whose SDK lacks `removed`. */
export function shopCase(id: string, changes: Change[], removed: string, labels: Label[]): Case {
  const start = declarations.indexOf(removed);
  const edits = [{ file: 'index.d.ts', start, end: start + removed.length, text: '' }];
  return {
    id,
    source: 'shop',
    origin: 'contract',
    changes,
    edits: [],
    after: { kind: 'edited', edits },
    partial: false,
    labels,
  };
}

export const shopCases = [
  shopCase('case1', [status], 'status: string', [
    affected(status, payFile, 8),
    affected(status, 'src/show.ts', 3, 'resolved'),
  ]),
  shopCase('case2', [memo], 'memo?: string', [affected(memo, payFile, 6)]),
  shopCase('case3', [capture], 'capture(id: string): Promise<Charge>', [affected(capture, payFile, 10)]),
];

/** A small manifest whose labels are written out above, with its tree and SDK in a new cache. It needs no network. */
export async function freezeShop(files: Record<string, string> = shopFiles, cases: Case[] = shopCases) {
  process.env.CORPUS_CACHE = scratch();
  const sdkFolder = scratch({
    'package/package.json': '{ "name": "acme", "version": "1.0.0", "types": "index.d.ts" }',
    'package/index.d.ts': declarations,
  });
  const tarball = await create({ cwd: sdkFolder, gzip: true, portable: true, noMtime: true }, ['package']).concat();
  await storeTarball(tarball, 'acme');

  const home = scratch(Object.fromEntries(Object.entries(files).map(([path, text]) => [`shop/${path}`, text])));
  const { name, pin, directory, content, licence } = await fetchSource({ path: 'shop' }, home);
  const sdk = { name: 'acme', version: '1.0.0', integrity: integrityOf(tarball), from: 'recipe' as const };
  const sources = [{ id: 'shop', name, pin, directory, content, licence, sdk, omitted: [] }];
  const path = join(home, 'manifest');
  await writeManifest(
    { name: 'shop', seed: 1, generator: '0.1.0', compiler: '6.0.2', sources, cases, exclusions: [] },
    path,
  );
  return loadManifest(path);
}
