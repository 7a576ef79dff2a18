import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { casesFor, tools } from '../../scripts/tools-cases.js';
import { ratesOf } from '../../scripts/tools-rates.js';
import { toolsTable } from '../../scripts/tools-table.js';
import { affected, capture, freezeShop, payFile, shopCase, shopFiles, status } from '../support/labelled-shop.js';
import { scratch } from '../support/scratch.js';

const cellsOf = (table: string, row: number): string[] =>
  table
    .split('\n')
    [row]!.split(/ *\| */)
    .slice(1, -1);

test('each tool gets the real upgrades of its package that cross one of its major versions', () => {
  const upgrades = [
    'zod 3.25.0 4.0.5',
    'zod 2.0.0 3.0.0',
    'ai 4.3.0 5.0.0-beta.6',
    'ai 2.2.0 3.0.0',
    'next 11.0.0 12.0.0',
    'next 12.0.0 15.0.0',
    'react 16.0.0 17.0.0',
    '@types/react 18.0.0 19.0.0',
    'zod 3.0.0 4.0.0 contract',
  ].map((id) => [id, ...id.split(' ')]);
  const manifest = {
    seed: 1,
    sources: upgrades.map(([id, name, version]) => ({ id, sdk: { name, version } })),
    cases: upgrades.map(([id, , , version, origin = 'release']) => ({
      id,
      source: id,
      origin,
      after: { package: { version } },
    })),
  };
  const all = upgrades.slice(0, -1).map(([id]) => id);
  expect(Object.fromEntries(tools.map((tool) => [tool.example, casesFor(tool, manifest).sort()]))).toEqual({
    tsc: all.toSorted(),
    'no-deprecated': all.toSorted(),
    'zod-v3-to-v4': ['zod 3.25.0 4.0.5'],
    'ai-sdk-codemod': ['ai 4.3.0 5.0.0-beta.6'],
    'next-codemod': ['next 12.0.0 15.0.0'],
    'types-react-codemod': ['@types/react 18.0.0 19.0.0'],
  });
});

test('each example of the table pins exact versions', () => {
  for (const { example, npm } of tools) {
    const { devDependencies } = JSON.parse(readFileSync(`examples/${example}/package.json`, 'utf8'));
    expect(devDependencies).toHaveProperty([npm]);
    for (const version of Object.values(devDependencies)) expect(version).toMatch(/^\d+\.\d+\.\d+$/);
  }
});

test("a row counts recall over the tool's severities, and says what was drawn and what failed", () => {
  const sites = (...all: string[]) =>
    all.map((text) => text.split(' ')).map(([id, change, severity]) => ({ case: id, change, severity }));
  const score = {
    precision: { value: 0.8, n: 5 },
    counts: { truePositives: 4, falsePositives: 1, duplicates: 1, unjudged: 2 },
    truePositives: sites('1 a breaking', '1 a breaking', '1 a breaking', '1 b behavior'),
    misses: sites('1 a breaking', '2 a breaking', '2 c deprecated', '2 d behavior'),
    repairs: { repaired: { value: 0.4, n: 5 }, repairedByCause: { value: 0, n: 2 }, byVerdict: { unjudged: 1 } },
    cases: { unscored: [{ status: 'crashed' }, { status: 'timed-out' }, { status: 'crashed' }] },
  };
  const zod = tools.find(({ example }) => example === 'zod-v3-to-v4');
  const against = ['breaking', 'deprecated'];
  const row = { ...zod, against, version: '1.0.0', eligible: 9, cases: [1, 2, 3, 4], ...ratesOf(score, against) };
  expect(cellsOf(toolsTable({ tools: [row] }), 2)).toEqual([
    '`zod-v3-to-v4` 1.0.0',
    '4 of 9 to zod 4',
    'breaking, deprecated sites',
    '0.800 (5)',
    '0.500 (6)',
    '0.333 (3)',
    '0.250 (8)',
    '0.400 (5)',
    '0.000 (2)',
    '0.200 (5)',
    '2 crashed, 1 timed out',
  ]);
});

test('the command installs tsc, scores its new errors, and reuses finished work', async () => {
  const labels = [affected(status, payFile, 8), affected(status, 'src/show.ts', 3), affected(capture, payFile, 10)];
  const upgrade = { ...shopCase('case1', [status, capture], 'status: string', labels), origin: 'release' as const };
  const { folder } = await freezeShop(shopFiles, [upgrade]);
  const work = scratch();
  const out = join(work, 'tools.json');
  const start = (...flags: string[]) =>
    spawnSync(process.execPath, ['scripts/tools.js', folder, '--work', work, '--out', out, ...flags], {
      encoding: 'utf8',
    });

  const first = start('--tool', 'tsc');
  expect(first.status, first.stderr).toBe(0);
  const rates = ['1.000 (2)', '0.667 (3)', '0.500 (2)', '0.000 (2)', 'no edits', 'no edits', 'no edits', '0'];
  expect(cellsOf(first.stdout, 2).slice(1)).toEqual(['1 of any package', 'breaking sites', ...rates]);
  expect(first.stdout.trim()).toBe(toolsTable(JSON.parse(readFileSync(out, 'utf8'))));

  // With the compiler's program gone, only the kept run can give this row again.
  const results = join(work, 'results');
  for (const name of readdirSync(results).filter((own) => own.endsWith('.score.json'))) rmSync(join(results, name));
  rmSync(join(work, readdirSync(work).find((name) => name.startsWith('tsc-'))!, 'node_modules/.bin'), {
    recursive: true,
  });
  expect(start('--tool', 'tsc').stdout).toBe(first.stdout);
  expect(start('--tool', 'next-codemod').stdout).toBe(first.stdout);
  expect(start('--subset', 'quick')).toMatchObject({ status: 2, stderr: expect.stringContaining('no subset "quick"') });
}, 180_000);
