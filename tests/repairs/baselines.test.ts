import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createPatch } from 'diff';
import { expect, test, vi } from 'vitest';
import type { Score } from '../../src/index.js';
import { loadManifest } from '../../src/manifest/load.js';
import { installSetting, manifest } from '../sources/install/setting.js';
import { corpus } from '../support/cli.js';
import { scratch } from '../support/scratch.js';

const { registry, publish } = await installSetting();
const declarations = (name: string) =>
  `export interface Plan { id: string; ${name}: number }\nexport function plan(): Plan;`;
publish('sdk@1.0.0', { types: declarations('ends') });
publish('sdk@2.0.0', { types: declarations('until') });

const names = ['alpha', 'beta', 'gamma', 'delta', 'kappa', 'sigma', 'omega', 'theta'];
publish('wide@1.0.0', { types: declarations(names.join(': number; ')) });
const reads = `import { plan } from 'wide';\n${names.map((name) => `export const of_${name} = plan().${name} * 2;\n`).join('')}`;

const home = scratch({
  'recipe.yaml':
    'name: app\nvendor: sdk\norigins: [release]\nsources: [{ path: app, upgrade: { to: 2.0.0, changes: changes.yaml } }]\n',
  'changes.yaml':
    'changes: [{ kind: response-property-renamed, element: Plan.ends, to: until }]\nreplacements: { Plan.ends: [until] }\n',
  'wide.yaml': 'name: wide\nvendor: wide\norigins: [contract]\nsources: [{ path: wide }]\n',
  'wide/package.json': manifest({ wide: '1.0.0' }),
  'wide/a.ts': reads,
  'app/package.json': manifest({ sdk: '1.0.0' }),
  'app/tsconfig.json': '{ "compilerOptions": { "strict": true, "lib": ["es2015"] } }',
  'app/a.ts': "import { plan } from 'sdk';\nexport const left = plan().ends - 1;\nexport const id = plan().id;\n",
});

const env = { ...registry.env, CORPUS_CACHE: scratch() };
const run = async (...args: string[]) => (await corpus(args, { cwd: home, env })).stdout;

test('of the built-in patches, only the rename repairs a renamed property', async () => {
  await run('freeze', 'recipe.yaml', '--out', 'out', '--jobs', '1');
  const scores: Score[] = JSON.parse(await run('baselines', 'out', '--repairs', '--json'));
  const verdicts = scores.map(({ detector, repairs }) => [detector.name, repairs?.cases[0]?.sites[0]?.verdict]);
  expect(Object.fromEntries(verdicts)).toEqual({
    'no-patch': 'untouched',
    cast: 'silenced',
    delete: 'deleted',
    rename: 'repaired',
    commit: 'untouched',
  });
}, 120_000);

test('by default, a real upgrade with replacements shows the repair rate of the rename', async () => {
  await run('freeze', 'recipe.yaml', '--out', 'shown', '--jobs', '1');
  expect(await run('baselines', 'shown')).toMatch(/ tsc .*Repairs.* rename +1\.000 \(n=1\)/s);
}, 120_000);

test('a property that a synthetic change moves is repaired by a read at its new place', async () => {
  await run('freeze', 'wide.yaml', '--out', 'moved', '--jobs', '1');
  const [id, change] = loadManifest(join(home, 'moved')).manifest.cases.flatMap(({ id, changes }) =>
    changes
      .filter(({ kind, from }) => kind === 'response-property-moved' && names.includes(`${from}`))
      .map((own) => [id, own] as const),
  )[0]!;
  const verdictOf = async (read: string) => {
    writeFileSync(join(home, 'a.diff'), createPatch('a.ts', reads, reads.replace(`plan().${change.from}`, read)));
    const { repairs }: Score = JSON.parse(await run('score', 'moved', 'a.diff', '--case', id, '--json'));
    return repairs?.cases[0]?.sites.find((site) => site.change === change.id)?.verdict;
  };
  expect(await verdictOf(`plan().${change.to}`)).toBe('repaired');
  expect(await verdictOf(`(plan() as any).${change.from}`)).toBe('silenced');
}, 120_000);

test('a patch that crashes the compiler fails its own case with the cause', async () => {
  await run('freeze', 'recipe.yaml', '--out', 'crash', '--jobs', '1');
  await run('run', 'crash', '--detector', 'rename', '--out', 'crash.json');
  vi.stubEnv('CORPUS_CACHE', env.CORPUS_CACHE);
  vi.doMock('../../src/repairs/compile/examine.js', () => ({
    examine() {
      throw new RangeError('Maximum call stack size exceeded');
    },
  }));
  const { judgeRun } = await import('../../src/repairs/judge-run.js');
  const patches = JSON.parse(readFileSync(join(home, 'crash.json'), 'utf8'));
  const { repeats } = await judgeRun(loadManifest(join(home, 'crash')), patches);
  expect(repeats.flat()).toMatchObject([
    {
      status: 'unreadable',
      cause: 'corpus could not judge its patch: Maximum call stack size exceeded',
      repair: { sites: [{ verdict: 'untouched' }] },
    },
  ]);
}, 120_000);
