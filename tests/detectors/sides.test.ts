import { readdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { type Detector, loadDetector } from '../../src/detectors/detector.js';
import { detectorFileSchema } from '../../src/detectors/detector-file.js';
import { runDetector } from '../../src/detectors/run/run-detector.js';
import { onSides } from '../../src/detectors/sides.js';
import { writeCaseFolder } from '../../src/manifest/case-folder.js';
import type { LoadedManifest } from '../../src/manifest/load.js';
import { openCase, withSide } from '../../src/manifest/open-case.js';
import { corpus } from '../support/cli.js';
import { freezeShop, shopCase, status } from '../support/labelled-shop.js';
import { scratch } from '../support/scratch.js';

const client = "import Acme from 'acme';\nexport const charge = () => new Acme().charges.capture('id');\n";
const reader = (from: string) =>
  `import { charge } from '${from}';\nexport const read = async () => (await charge()).status;\n`;
const lib = ['es2015'];
const monorepo = {
  // TypeScript 7 refuses each of these options.
  'web/tsconfig.json': JSON.stringify({
    compilerOptions: { lib, baseUrl: 'src', moduleResolution: 'node', target: 'es5', types: ['absent'] },
  }),
  'web/src/client.ts': client,
  'web/src/a.ts': `${reader('client')}const old: number = 'wrong before';\n`,
  'web/src/broken.ts': 'const = ;',
  'api/package.json': '{ "dependencies": { "@shop/core": "workspace:*" } }',
  'api/tsconfig.json': JSON.stringify({ compilerOptions: { lib, paths: { '@/*': ['./*'] } } }),
  'api/client.ts': "export * from '@shop/core';\n",
  'api/b.ts': reader('@/client'),
  'core/package.json': '{ "name": "@shop/core", "main": "dist/index.js" }',
  'core/tsconfig.json': JSON.stringify({ compilerOptions: { lib } }),
  'core/src/index.ts': client,
};
const removal = shopCase('case1', [status], 'status: string', []);

async function placesOf(loaded: LoadedManifest, detector: Detector) {
  const [result] = (await runDetector(loaded, detector, { jobs: 1 })).repeats.flat();
  return result?.cause ?? result?.findings.map(({ file, line }) => `${file}:${line}`).sort();
}

test('tsc 7 opens each project of a monorepo, on either side or on both', async () => {
  const loaded = await freezeShop(monorepo, [removal]);
  const example = loadDetector('examples/tsc');
  const command = [process.execPath, resolve('node_modules/typescript-native/bin/tsc'), ...example.command.slice(1)];
  expect(await placesOf(loaded, { ...example, command })).toEqual(['api/b.ts:2', 'web/src/a.ts:2']);
  const whole = { ...example, command: [...command.slice(0, 2), '-p', '{tsconfig}'] };
  expect(await placesOf(loaded, { ...whole, side: 'before' })).toEqual(['web/src/a.ts:3']);
  expect(await placesOf(loaded, { ...whole, side: 'after' })).toEqual([
    'api/b.ts:2',
    'web/src/a.ts:2',
    'web/src/a.ts:3',
  ]);
}, 120_000);

test("the tree's own packages are linked, and the SDK replaces a committed copy", async () => {
  const loaded = await freezeShop(monorepo, [removal]);
  const contents = await openCase(loaded, removal);
  const stale = 'node_modules/acme/stale.d.ts';
  const tree = { ...contents.tree, paths: [...contents.tree.paths, stale] };
  const installed = await withSide(loaded, removal, { ...contents, tree }, 'after');
  const folder = realpathSync(scratch());
  await writeCaseFolder(installed, folder);
  expect(realpathSync(join(folder, 'tree/node_modules/@shop/core'))).toBe(join(folder, 'tree/core'));
  expect(installed.tree.paths.filter((path) => path.startsWith('node_modules/'))).toEqual([
    'node_modules/acme/index.d.ts',
    'node_modules/acme/package.json',
  ]);
});

test('export installs a side only on request, and what it installs is no edit', async () => {
  const shop = await freezeShop(monorepo, [removal]);
  const cwd = scratch();
  const exported = async (out: string, ...flags: string[]) => {
    await corpus(['export', shop.folder, '--case', removal.id, '--out', out, ...flags], { cwd });
    return [readdirSync(join(cwd, out)), readdirSync(join(cwd, out, 'tree'))].map((names) => names.join(' '));
  };
  expect(await exported('bare')).toEqual(['case.json sdk tree', 'api core web']);
  expect(await exported('typed', '--side', 'after')).toEqual([
    'case.json projects sdk tree tsconfig.json',
    'api core node_modules web',
  ]);
  const { stdout } = await corpus(['score', shop.folder, 'typed', '--json'], { cwd });
  expect(JSON.parse(stdout).counts).toMatchObject({ falsePositives: 0, unjudged: 0 });
});

test("typescript-eslint's no-deprecated finds what the new version deprecates", async () => {
  const [edit] = removal.after.kind === 'edited' ? removal.after.edits : [];
  const after = { kind: 'edited' as const, edits: [{ ...edit!, text: '\n/** @deprecated */ status: string' }] };
  const files = { 'tsconfig.json': monorepo['core/tsconfig.json'], 'client.ts': client, 'a.ts': reader('./client') };
  expect(
    await placesOf(await freezeShop(files, [{ ...removal, after }]), loadDetector('examples/no-deprecated')),
  ).toEqual(['a.ts:2']);
}, 240_000);

test('a failure on the old side fails the case', async () => {
  const file = detectorFileSchema.parse({ name: 'x', command: ['x'], side: 'both' });
  const result = await onSides(file, async (side) => ({
    case: 'c',
    status: side === 'before' ? 'crashed' : 'scored',
    cause: 'it died',
    findings: [],
  }));
  expect(result).toMatchObject({ status: 'crashed', cause: 'on the old side, it died' });
});

test.each([
  [{ command: ['tsc', '-p', '{tsconfig}'] }, 'add side'],
  [{ command: ['x'], side: 'both', format: 'diff' }, 'runs once'],
])('%j is refused', (file, message) => {
  expect(detectorFileSchema.safeParse({ name: 'x', ...file }).error?.message).toContain(message);
});

test('without sdkFiles a detector sees only the package.json of each version, and the side is still whole', async () => {
  const list = `for (const folder of ['sdk/before', 'sdk/after', 'tree/node_modules/acme'])
    console.log(JSON.stringify({ file: 'core/src/index.ts', line: fs.readdirSync(folder).length }))`;
  const detector = {
    ...loadDetector('examples/tsc'),
    command: [process.execPath, '-e', list],
    format: 'json' as const,
  };
  const places = await placesOf(await freezeShop(monorepo, [removal]), { ...detector, side: 'after' });
  expect(places).toEqual([1, 1, 2].map((files) => `core/src/index.ts:${files}`));
});
