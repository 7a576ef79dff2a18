import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { parse } from 'yaml';
import { freezeSources } from '../../src/freeze/freeze.js';
import { readPlan } from '../../src/freeze/plan.js';
import { publish } from '../../src/freeze/publish.js';
import { joinShards, writeShard } from '../../src/freeze/shards.js';
import { recheckPairs } from '../../src/labels/recheck/recheck.js';
import { type LoadedManifest, loadManifest } from '../../src/manifest/load.js';
import { corpus, startCorpus } from '../support/cli.js';
import { gitRepository } from '../support/git.js';
import { scratch } from '../support/scratch.js';
import { bytesOf, shop, useCacheWithSdk } from '../support/shop.js';

const cwd = scratch();
const at = (path: string): string => join(cwd, path);

function recipe(file: string, sources: object[]): string {
  writeFileSync(at(file), JSON.stringify({ name: 'shops', vendor: 'acme', origins: ['contract'], sources }));
  return at(file);
}

const sources = [
  { repo: 'acme/one', subsets: ['quick'] },
  { repo: 'acme/two' },
  { repo: 'acme/fork' },
  { repo: 'acme/unused' },
  { repo: 'acme/gone' },
  { repo: 'acme/one', commit: 'f'.repeat(40) },
];

async function outcomesOf(path: string, options = {}) {
  const plan = readPlan(path);
  const finished = await freezeSources(plan, { jobs: 1, timeout: 600, ...options }, () => {});
  return { plan, outcomes: finished.map(({ outcome }) => outcome) };
}

beforeAll(async () => {
  vi.stubEnv('CORPUS_GIT_URL', at('mirror/{owner}/{name}'));
  const trees = { one: shop('one'), two: shop('two'), fork: shop('one'), unused: { ...shop('x'), 'src/pay.ts': '' } };
  for (const [name, files] of Object.entries(trees)) gitRepository(at(`mirror/acme/${name}`)).commit(files);
  await useCacheWithSdk();
  const { plan, outcomes } = await outcomesOf(recipe('all.json', sources));
  await publish(plan.heading, outcomes, at('whole'));
});

describe('freezing', () => {
  it("holds a source to its own limits, in place of the recipe's", async () => {
    const { plan, outcomes } = await outcomesOf(
      recipe('limited.json', [{ repo: 'acme/one', limits: { cases: 1, changes: 1 } }]),
    );
    await publish(plan.heading, outcomes, at('limited'));
    expect(loadManifest(at('limited')).manifest.cases.map(({ changes }) => changes.length)).toEqual([1]);
  });

  it('counts each bad source with its reason, and freezes the rest', () => {
    const { manifest } = loadManifest(at('whole'));
    expect(manifest.sources.map(({ name }) => name)).toEqual(['acme/one', 'acme/two']);
    const left = manifest.exclusions.filter(({ scope }) => scope === 'repository');
    expect(left.map(({ source, reason }) => `${source} ${reason}`)).toEqual([
      'acme/fork duplicate-source',
      'acme/gone repository-missing',
      'acme/one commit-missing',
      'acme/unused no-sites',
    ]);
    expect(Object.values(bytesOf(at('whole'))).join()).not.toContain(cwd);
  });

  it('tells the user what the labeller warned of, also when its work is reused', async () => {
    const path = recipe('moved.json', [{ repo: 'acme/one', origins: ['release'], upgrade: { to: '1.0.0' } }]);
    for (const out of ['moved', 'moved-again']) {
      const { stderr } = await corpus(['freeze', path, '--out', out, '--jobs', '1'], { cwd });
      expect(stderr).toContain(
        'warning: acme/one: the upgrade gives no release case: the source already has acme@1.0.0',
      );
    }
  });

  it("gives the same bytes from the workflow's own commands", () => {
    const { jobs } = parse(readFileSync('.github/workflows/freeze.yml', 'utf8'));
    const runner = scratch();
    const step = (job: string, name: string, env: object = {}) => {
      const { run } = jobs[job].steps.find((each: { name?: string }) => each.name === name);
      execFileSync('bash', ['-ec', run], { env: { ...process.env, RUNNER_TEMP: runner, ...env }, stdio: 'pipe' });
    };
    for (const index of [1, 2]) {
      step('shard', 'Freeze', { RECIPE: at('all.json'), SHARD: `${index}/2`, RECORD_FAULTS: index === 1 ? 'yes' : '' });
      cpSync(join(runner, 'shard'), join(runner, `shards/shard-${index}`), { recursive: true });
    }
    step('merge', 'Merge');
    expect(bytesOf(join(runner, 'manifest'))).toEqual(bytesOf(at('whole')));
  });

  it('gives the same bytes from shards, in any order, and refuses a set that is not whole', async () => {
    const paths = [1, 2, 3].map((index) => at(`shard-${index}`));
    for (const [offset, path] of paths.entries()) {
      const shard = { index: offset + 1, count: 3 };
      const { plan, outcomes } = await outcomesOf(at('all.json'), { shard });
      expect(outcomes).toHaveLength(2);
      await writeShard({ ...shard, plan: plan.digest, heading: plan.heading }, outcomes, path);
    }
    expect(await corpus(['merge', ...paths.toReversed(), '--out', 'merged'], { cwd })).toMatchObject({ code: 0 });
    expect(bytesOf(at('merged'))).toEqual(bytesOf(at('whole')));

    expect(() => joinShards(paths.slice(1))).toThrow('shard 1/3 is missing');
    expect(() => joinShards([...paths, paths[1]!])).toThrow('shard 2/3 is repeated');
    const other = readPlan(at('all.json'), { seed: 2 });
    await writeShard({ index: 1, count: 3, plan: other.digest, heading: other.heading }, [], paths[0]!);
    expect(() => joinShards(paths)).toThrow('different recipes, seeds or versions');
  });

  it('takes another name for the same labels, and refuses a blank one', async () => {
    await corpus(['freeze', 'all.json', '--out', 'named', '--name', 'second'], { cwd });
    const [named, whole] = ['named', 'whole'].map((folder) => loadManifest(at(folder)).manifest);
    expect([named!.name, named!.cases]).toEqual(['second', whole!.cases]);
    const refused = await corpus(['freeze', 'all.json', '--out', 'blank', '--name', ' '], { cwd });
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('must not be blank') });
  });

  it('writes nothing after a passing fault, unless told to record it', async () => {
    // With the mirror gone, the cache still answers for acme/one, and nothing can for acme/new.
    const { commit } = loadManifest(at('whole')).manifest.sources[0]!.pin as { commit: string };
    const path = recipe('passing.json', [{ repo: 'acme/one', commit }, { repo: 'acme/new' }]);
    const options = { cwd, env: { CORPUS_GIT_URL: at('unmounted/{owner}/{name}') } };
    const refused = await corpus(['freeze', path, '--out', 'passing'], options);
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('may pass stopped acme/new') });
    expect(existsSync(at('passing'))).toBe(false);

    const recorded = await corpus(['freeze', path, '--out', 'passing', '--record-faults', '--json'], options);
    expect(JSON.parse(recorded.stdout).excluded.repositories).toEqual({ total: 1, byReason: { unreachable: 1 } });
  });

  it('writes no manifest without a case', async () => {
    const { plan, outcomes } = await outcomesOf(recipe('none.json', [{ repo: 'acme/gone' }]));
    await expect(publish(plan.heading, outcomes, at('none'))).rejects.toThrow('acme/gone: repository-missing');
  });

  it('resumes after a kill, and gives the same bytes with other jobs, locale, time zone and cache', async () => {
    await useCacheWithSdk();
    const args = ['freeze', 'all.json', '--out', 'again'];
    const env = { LC_ALL: 'tr_TR.UTF-8', TZ: 'Pacific/Kiritimati' };
    const { child, done } = startCorpus([...args, '--jobs', '1'], { cwd, env });
    child.stderr.on('data', (text: string) => /\d+ cases?, /.test(text) && child.kill('SIGKILL'));
    expect((await done).code).toBeNull();
    expect(existsSync(at('again'))).toBe(false);

    const resumed = await corpus([...args, '--jobs', '2'], { cwd, env });
    expect(resumed.stderr).toMatch(/\d+ pairs? \(reused\)/);
    expect(bytesOf(at('again'))).toEqual(bytesOf(at('whole')));
  });
});

describe('pairs that are compiled one at a time', () => {
  async function kindsFound(loaded: LoadedManifest): Promise<string[][]> {
    const kinds: string[][] = [];
    for await (const { found } of recheckPairs(loaded, 8, 1)) kinds.push(found.map(({ kind }) => kind));
    return kinds;
  }

  it('agree with the labels of the batch', async () => {
    expect(await kindsFound(loadManifest(at('whole:quick')))).toEqual(Array(8).fill([]));
  });

  it('disagree once the labels are taken away', async () => {
    const { manifest, folder } = loadManifest(at('whole:quick'));
    const cases = manifest.cases.map((each) => ({ ...each, labels: [] }));
    expect((await kindsFound({ folder, manifest: { ...manifest, cases } })).flat()).toContain('unlabelled-error');
  });
});

describe('the commands that read a manifest', () => {
  it('show a label on the line that they export', async () => {
    const args = ['labels', 'whole:quick', '--verdict', 'affected', '--sample', '1', '--context', '0', '--json'];
    const [label] = JSON.parse((await corpus(args, { cwd })).stdout);
    mkdirSync(at('case'));
    const exported = await corpus(['export', '../whole', '--case', label.case, '--out', '.'], { cwd: at('case') });
    expect(exported.code).toBe(0);
    expect(readdirSync(at('case'))).toEqual(['case.json', 'sdk', 'tree']);
    const text = readFileSync(at(`case/tree/${label.file}`), 'utf8').split('\n')[label.line - 1];
    expect(label).toMatchObject({ source: 'acme/one', context: [{ line: label.line, text }] });
  });

  it('verify it, and exit 1 with the place of a changed byte', async () => {
    cpSync(at('whole'), at('copy'), { recursive: true });
    expect((await corpus(['verify', 'copy'], { cwd })).code).toBe(0);
    const path = at('copy/sources.jsonl');
    writeFileSync(path, readFileSync(path, 'utf8').replace('acme/two', 'acme/twp'));
    expect(await corpus(['verify', 'copy'], { cwd })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('sources.jsonl:2: it differs'),
    });
  });
});
