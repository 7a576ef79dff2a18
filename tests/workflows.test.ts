import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { corpus } from './support/cli.js';
import { freezeShop } from './support/labelled-shop.js';
import { scratch } from './support/scratch.js';

const hasActionlint = spawnSync('actionlint', ['-version']).status === 0;
const skipsActionlint = !hasActionlint && !process.env.CORPUS_REQUIRE_ACTIONLINT;
if (skipsActionlint)
  process.stderr.write('Skipping the actionlint tests: it is not on the PATH. .ci/run installs it.\n');

describe.skipIf(skipsActionlint)('actionlint', () => {
  /** In a repository of its own, so that `uses: ./` is checked against action.yml wherever the tests run. */
  function lint(workflow: string) {
    const files = { '.git/HEAD': '', 'action.yml': readFileSync('action.yml'), '.github/workflows/w.yml': workflow };
    return spawnSync('actionlint', ['-no-color'], { cwd: scratch(files), encoding: 'utf8' });
  }
  const workflows = readdirSync('.github/workflows').map((name) => `.github/workflows/${name}`);

  test.each([...workflows, 'templates/init/workflow.yml'])('passes %s', (path) => {
    expect(lint(readFileSync(path, 'utf8'))).toMatchObject({ stdout: '', status: 0 });
  });

  test("passes the action's steps, which it reads only as a workflow's", () => {
    const { inputs, runs } = parse(readFileSync('action.yml', 'utf8'));
    const typed = Object.fromEntries(Object.keys(inputs).map((name) => [name, { type: 'string' }]));
    const workflow = {
      on: { workflow_call: { inputs: typed } },
      jobs: { action: { 'runs-on': 'ubuntu-latest', steps: runs.steps } },
    };
    expect(lint(JSON.stringify(workflow, null, 2))).toMatchObject({ stdout: '', status: 0 });
  });

  test('fails a workflow that gives the action an unknown input', () => {
    const { stdout } = lint(readFileSync('.github/workflows/matrix.yml', 'utf8').replace(' runs: ', ' rnus: '));
    expect(stdout).toContain('input "rnus" is not defined');
  });
});

test('the action runs shards, gates them together, and fails while one is missing', async () => {
  const shop = await freezeShop();
  const [temporary, runs] = [scratch(), scratch()];
  const baseline = join(temporary, 'baseline.json');
  await corpus(['check', shop.folder, '--detector', 'grep', '--baseline', baseline, '--write', '--jobs', '1']);

  function action(given: Record<string, string>) {
    const files = scratch({ output: '', summary: '' });
    const { inputs } = parse(readFileSync('action.yml', 'utf8'));
    const values = Object.keys(inputs).map((name) => [
      `INPUT_${name.toUpperCase().replace('-', '_')}`,
      given[name] ?? inputs[name].default,
    ]);
    const runner = {
      RUNNER_TEMP: temporary,
      GITHUB_OUTPUT: join(files, 'output'),
      GITHUB_STEP_SUMMARY: join(files, 'summary'),
    };
    const env = { ...process.env, ...runner, ...Object.fromEntries(values), INPUT_MANIFEST: shop.folder };
    const { status, stderr } = spawnSync('bash', [resolve('scripts/action.sh')], { env, encoding: 'utf8' });
    return {
      status,
      stderr,
      output: readFileSync(runner.GITHUB_OUTPUT, 'utf8'),
      summary: readFileSync(runner.GITHUB_STEP_SUMMARY, 'utf8'),
    };
  }
  function runShard(shard: string) {
    const run = action({ detector: 'grep', shard }).output.trim().replace('run=', '');
    cpSync(run, join(runs, basename(run)));
  }

  runShard('1/2');
  expect(action({ runs, baseline })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('shard 2/2 is missing'),
  });
  runShard('2/2');
  expect(action({ runs, baseline })).toMatchObject({ status: 0, summary: expect.stringContaining('grep') });
});
