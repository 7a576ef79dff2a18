import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { checkRealInstall } from '../../src/labels/recheck/real-install/check.js';
import { pack, unpack } from '../../src/manifest/archive.js';
import { type LoadedManifest, loadManifest } from '../../src/manifest/load.js';
import { openCase, withSide } from '../../src/manifest/open-case.js';
import { caseInstalls } from '../../src/manifest/open-installed.js';
import { verifyContents } from '../../src/manifest/verify.js';
import { checkReplaceable } from '../../src/manifest/write.js';
import { installSetting, manifest } from '../sources/install/setting.js';
import { corpus } from '../support/cli.js';
import { scratch } from '../support/scratch.js';

const { registry, publish } = await installSetting();
publish('sdk@1.0.0', { types: 'export declare function make(): { old: number };' });
publish('sdk@2.0.1', { types: 'export declare function make(): { fresh: number };' });
publish('pass@1.0.0', {
  types: 'export declare function pass<T>(value: T): T;',
  deps: { far: `${registry.url}/elsewhere.tgz` },
  engines: { node: '0.1' },
});

const scripts = { postinstall: 'exit 1' };
const home = scratch({
  'recipe.yaml': `name: app\nvendor: sdk\norigins: [release]
sources: [{ path: app, upgrade: { to: 2.0.0, companions: { gone: 2.0.0 } } }]`,
  'app/package.json': manifest(
    { sdk: '1.0.0', pass: '^1.0.0', gone: '1.0.0', url: `${registry.url}/elsewhere.tgz` },
    { scripts },
  ),
  'app/tsconfig.json': '{ "compilerOptions": { "strict": true, "lib": ["es2015"] } }',
  'app/.npmrc': `registry=${registry.url}/elsewhere/\n`,
  'app/.pnpmfile.cjs': 'process.exit(1);',
  'app/a.ts':
    "import 'gone';\nimport 'url';\nimport { pass } from 'pass';\nimport { make } from 'sdk';\nexport const n = pass(make()).old;\n",
});

let [loaded, said]: [LoadedManifest, string] = [undefined as never, ''];
beforeAll(async () => {
  const env = { ...registry.env, CORPUS_CACHE: scratch() };
  said = (await corpus(['freeze', 'recipe.yaml', '--out', 'out', '--jobs', '1'], { cwd: home, env })).stderr;
  loaded = loadManifest(join(home, 'out'));
}, 120_000);
const only = () => loaded.manifest.cases[0]!;

test('freeze pins what it linked, and says what it went without', () => {
  expect(said).toContain('sdk@2.0.0 is not in the npm registry, so the upgrade is to 2.0.1');
  expect(said).toContain('so gone is linked like any other dependency');
  expect(said).toContain('compiled without gone (not-published), url (not-from-registry)');
  expect(JSON.parse(readFileSync(join(home, 'out/installs.jsonl'), 'utf8'))).toMatchObject({
    both: ['pass@1.0.0'],
    before: [],
    after: [],
  });
  expect(only().labels).toMatchObject([{ line: 5, verdict: 'affected' }]);
});

test('a later freeze may replace the manifest', () => {
  expect(() => checkReplaceable(join(home, 'out'))).not.toThrow();
});

test('a dependency is fetched only for a side that is installed', async () => {
  const contents = await withSide(loaded, only(), await openCase(loaded, only()), 'none');
  const asked = () => registry.state.requests.some(({ path }) => path.startsWith('pass'));
  expect(asked()).toBe(false);
  expect((await withSide(loaded, only(), contents, 'after')).tree.paths).toContain('node_modules/pass/index.d.ts');
  expect(asked()).toBe(true);
});

test('an archive holds the linked declarations, so that a manifest verifies offline', async () => {
  const archive = join(scratch(), 'all.tar');
  await pack(loaded, archive);
  vi.stubEnv('CORPUS_CACHE', scratch());
  registry.state.status = 503;
  await unpack(archive);
  expect(await verifyContents(loadManifest(loaded.folder))).toEqual({ differences: [], unavailable: [] });
  expect((await caseInstalls(loaded, only())).after.packages.get('node_modules/pass')?.version).toBe('1.0.0');
});

test('declarations that are not the pinned ones fail verification', async () => {
  const before = {
    'node_modules/pass': { ...only().installed!.before['node_modules/pass']!, content: 'f'.repeat(64) },
  };
  const cases = [{ ...only(), installed: { before, after: before, missing: [] } }];
  const { differences } = await verifyContents({ ...loaded, manifest: { ...loaded.manifest, cases } });
  expect(differences).toEqual([expect.stringContaining('pass@1.0.0: its content in the registry is')]);
});

test("a real install finds a missing label, and obeys none of the source's settings", async () => {
  const tools = resolve('node_modules');
  expect(await checkRealInstall(loaded, only(), tools)).toMatchObject({
    newErrors: 1,
    falsePositives: [],
    notInstalled: ['gone'],
  });
  expect(await checkRealInstall(loaded, { ...only(), labels: [], blindSpots: [] }, tools)).toMatchObject({
    falsePositives: [{ file: 'a.ts', line: 5, code: 'TS2339' }],
  });
  expect(registry.state.requests.filter(({ path }) => path.includes('elsewhere'))).toEqual([]);
}, 240_000);
