import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { recipeSchema } from '../../corpus/model/recipe.js';
import { locateRepository } from '../../src/sources/git/location.js';
import { chooseCases } from '../../src/survey/packages/choose.js';
import type { Upgrade } from '../../src/survey/packages/format.js';
import { readUpgrades } from '../../src/survey/packages/read.js';
import { corpus } from '../support/cli.js';
import { gitRepository } from '../support/git.js';
import { startGitHub } from '../support/github/server.js';
import { scratch } from '../support/scratch.js';
import { repositoryOf, type Step } from './shop.js';

const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;
const needs = (dependencies: Record<string, string>, more = {}) => json({ ...more, dependencies });
const root = (dependencies: Record<string, string>, files = {}): Step => ({
  files: { 'package.json': needs(dependencies), ...files },
});
const npmLock = (version: string) =>
  json({
    lockfileVersion: 3,
    packages: { 'node_modules/xzod': { version: '9.0.0' }, 'node_modules/zod': { version } },
  });
const schema = (call: string) => `import { z } from 'zod';\nexport const schema = z.${call};\n`;

async function upgradesAt(folder: string, commits: string[]) {
  const { upgrades } = await readUpgrades(locateRepository(folder), commits.at(-1)!);
  const story = upgrades.map(
    (it) => `${commits.indexOf(it.commit)}: ${it.package} ${it.from} > ${it.to} in ${it.directory}`,
  );
  return { upgrades, commits, story };
}

function read(...steps: Step[]) {
  const { gitDir, commits } = repositoryOf(steps);
  return upgradesAt(gitDir, commits);
}

describe('an upgrade', () => {
  it('is a later major version, or a later minor of 0.x, of a package from the registry', async () => {
    const { story } = await read(
      root({ a: '^1.0.0', b: '~0.3.1', c: '1.0.0', d: '^3.0.0', e: 'me/e#v1.0.0', f: 'npm:g@1.0.0' }),
      root({ a: '^2.1.0', b: '~0.4.0', c: '1.9.0', d: '^2.0.0', e: 'me/e#v2.0.0', f: 'npm:g@2.0.0', h: '^5.0.0' }),
    );
    expect(story).toEqual(['1: a 1.0.0 > 2.1.0 in .', '1: b 0.3.1 > 0.4.0 in .']);
  });

  it.each<[string, string, (range: string, version: string) => string]>([
    ['npm', 'package-lock.json', (_range, version) => npmLock(version)],
    [
      'npm 6',
      'package-lock.json',
      (_range, version) => json({ lockfileVersion: 1, dependencies: { xzod: { version: '9.0.0' }, zod: { version } } }),
    ],
    [
      'Yarn',
      'yarn.lock',
      (range, version) =>
        `xzod@${range}:\n  version "9.0.0"\n\nzod@^1.0.0:\n  version "1.0.0"\n\nzod@${range}:\n  version "${version}"\n`,
    ],
    [
      'pnpm',
      'pnpm-lock.yaml',
      (range, version) =>
        `lockfileVersion: '9.0'\nimporters:\n  .:\n    dependencies:\n      xzod:\n        version: 9.0.0\n      zod:\n        specifier: ${range}\n        version: ${version}\npackages:\n  zod@1.0.0: {}\n`,
    ],
  ])('has the versions that %s locked', async (_tool, file, lock) => {
    const { story } = await read(
      root({ zod: '^3.0.0' }, { [file]: lock('^3.0.0', '3.22.4') }),
      root({ zod: '^4.0.0' }, { [file]: lock('^4.0.0', '4.1.5') }),
    );
    expect(story).toEqual(['1: zod 3.22.4 > 4.1.5 in .']);
  });

  it('may be made by the lockfile alone, under a range that allows it', async () => {
    const relocks = ['2.1.0', '3.0.0', '3.1.0', '3.2.0', '4.0.1', '4.2.0'].map((version) => ({
      files: { 'package-lock.json': npmLock(version) },
    }));
    const { story } = await read(root({ zod: '>=2' }, { 'package-lock.json': npmLock('2.0.0') }), ...relocks);
    expect(story).toEqual(['2: zod 2.1.0 > 3.0.0 in .', '5: zod 3.2.0 > 4.0.1 in .']);
  });

  it("counts once for a workspace, and never for the workspace's own packages", async () => {
    const members = (range: string) => ({
      'apps/a/package.json': needs({ zod: range, core: range }),
      'apps/b/package.json': needs({ zod: range }),
    });
    const { story } = await read(
      { files: { ...members('^3.0.0'), 'core/package.json': needs({ zod: '^3.0.0' }, { name: 'core' }) } },
      { files: members('^4.0.0') },
      { files: { 'core/package.json': null, 'lib/package.json': needs({ zod: '^4.0.0' }, { name: 'core' }) } },
    );
    expect(story).toEqual(['1: zod 3.0.0 > 4.0.0 in apps', '2: zod 3.0.0 > 4.0.0 in core']);
  });

  it('may be that of an example, which lags behind the package of its own repository', async () => {
    const own = (version: string) => json({ name: 'core', version });
    const { story } = await read(
      { files: { 'package.json': own('2.0.0'), 'demo/package.json': needs({ core: '^1.0.0' }) } },
      { files: { 'demo/package.json': needs({ core: '^2.0.0' }) } },
      { files: { 'package.json': own('3.0.0'), 'demo/package.json': needs({ core: '^3.0.0' }) } },
    );
    expect(story).toEqual(['1: core 1.0.0 > 2.0.0 in demo']);
  });

  it.each<[string, (range: string) => string]>([
    ['pnpm-workspace.yaml', (range) => `catalog:\n  unused: ${range}\n  zod: ${range}\n`],
    ['package.json', (range) => json({ workspaces: { catalog: { unused: range, zod: range } } })],
  ])('may be made by a catalog in %s', async (file, catalog) => {
    const { story } = await read(
      { files: { [file]: catalog('^3.0.0'), 'web/package.json': needs({ zod: '^3.0.0' }) } },
      { files: { 'web/package.json': needs({ zod: 'catalog:' }) } },
      { files: { [file]: catalog('^4.1.0') } },
    );
    expect(story).toEqual(['2: zod 3.0.0 > 4.1.0 in web']);
  });

  it('is the merge of a short branch, and the commit itself on a long one', async () => {
    const short = await read(root({ zod: '^3.0.0' }), { ...root({ zod: '^4.0.0' }), merge: 'Merge' });
    expect(short.story).toEqual(['1: zod 3.0.0 > 4.0.0 in .']);

    const { folder, commit, run } = gitRepository();
    const commits = [commit({ 'package.json': needs({ zod: '^3.0.0' }), 'b/package.json': needs({ b: '^1.0.0' }) })];
    run(['branch', 'develop']);
    commits.push(commit({ 'b/package.json': needs({ b: '^2.0.0' }) }));
    run(['switch', 'develop']);
    commits.push(commit({ 'package.json': needs({ zod: '^4.0.0' }) }));
    run(['merge', 'main', '--message=Catch up']);
    for (let count = 0; count < 9; count++) run(['commit', '--allow-empty', '--message=work']);
    run(['switch', 'main']);
    run(['merge', '--no-ff', 'develop', '--message=Release']);
    commits.push(run(['rev-parse', 'HEAD']));
    expect((await upgradesAt(folder, commits)).story).toEqual(['1: b 1.0.0 > 2.0.0 in b', '2: zod 3.0.0 > 4.0.0 in .']);
  });

  it('is one case with the packages that move with it, led by the one that the edits import', async () => {
    const all = (major: number) =>
      Object.fromEntries(
        ['react', 'react-dom', '@types/react', 'prisma', '@prisma/client', 'zod'].map((name) => [name, `${major}.0.0`]),
      );
    const { upgrades } = await read(
      root({ ...all(17), 'react-router': '5.0.0' }, { 'db.ts': "import '@prisma/client';" }),
      root({ ...all(18), 'react-router': '6.0.0' }, { 'db.ts': '' }),
    );
    expect(Object.fromEntries(upgrades.map((it) => [it.package, it.main]))).toEqual({
      ...{ react: 'react', 'react-dom': 'react', '@types/react': 'react', 'react-router': 'react-router', zod: 'zod' },
      ...{ prisma: '@prisma/client', '@prisma/client': '@prisma/client' },
    });
  });
});

it("counts the scripts in a case's folder before its commit, for the main package", async () => {
  const web = (major: number) => ({
    'web/package.json': needs({ zod: `^${major}.0.0`, '@types/zod': `^${major}.0.0` }),
  });
  const scripts = { 'web/a.ts': '', 'web/b.vue': '', 'web/gone.js': '', 'website/c.ts': '' };
  const others = { 'web/d.d.ts': '', 'web/e.min.js': '', 'web/node_modules/f.js': '', 'web/g.md': '' };
  const { upgrades } = await read(
    root({ a: '^1.0.0' }, { ...web(2), ...scripts, ...others }),
    { files: { ...web(3), 'web/h.tsx': '', 'web/i.mjs': '' } },
    { files: { 'web/gone.js': null, 'web/a.ts': 'edited', 'web/j.ts': '' }, merge: 'Merge' },
    { files: { ...web(4), 'web/b.vue': null } },
    root({ a: '^2.0.0' }),
  );
  expect(upgrades.map((it) => [it.package, it.scripts])).toEqual([
    ['zod', 3],
    ['@types/zod', undefined],
    ['zod', 5],
    ['@types/zod', undefined],
    ['a', 5],
  ]);
});

describe('a repair in the next commits', () => {
  const start = root({ zod: '^3.0.0' }, { 'a.ts': schema('string().ip()'), 'other.ts': '0' });
  const bump = root({ zod: '^4.0.0' });
  const other = (count: number): Step => ({ files: { 'other.ts': `${count}` } });
  const edit = (text: string, message = 'change'): Step => ({ files: { 'a.ts': text }, message });

  it.each<[string, Step[], number | undefined]>([
    ['drops a name that it used', [other(1), edit(schema('ipv4()')), other(2)], 3],
    ['names the package', [edit(`${schema('string().ip()')}\nwork();`, 'Adjust to zod 4')], 2],
    ['says so, and changes a use', [edit(schema('string().ip(4)'), 'Fix type errors')], 2],
    ['fixes something else', [edit(schema('string().ip(4)'), 'Fix the login form')], undefined],
    ['comes too late', [...[1, 2, 3, 4, 5].map(other), edit(schema('ipv4()'))], undefined],
    ['only adds to a use', [edit(schema('string().ip().optional()'))], undefined],
    ['edits nothing that imports it', [{ ...other(1), message: 'Fix type errors' }], undefined],
  ])('that %s', async (_title, later, through) => {
    const { upgrades, commits } = await read(start, bump, ...later);
    const edited = through ? 1 : 0;
    expect(upgrades).toMatchObject([
      { through: through && commits[through], editedFiles: edited, editedImporters: edited },
    ]);
  });
});

describe('the rule of a recipe', () => {
  const upgrade = (repo: string, name: string, fields: Partial<Upgrade> = {}): Upgrade => ({
    ...{
      repo,
      package: name,
      main: name,
      from: '1.0.0',
      to: '2.0.0',
      commit: name,
      parent: '',
      directory: '.',
      date: '',
    },
    ...{ development: false, editedFiles: 1, editedImporters: 1, otherDependencies: 0, ...fields },
  });
  const rule = { seed: 1, perRepository: 2, perPackage: 9 };

  it('takes focused upgrades first, and has a reason for each that it leaves out', () => {
    const unedited = { editedImporters: 0 };
    const all = [
      ...[upgrade('a', 'bundled', { otherDependencies: 6 }), upgrade('a', 'one'), upgrade('a', 'two')],
      ...[upgrade('a', 'one', { commit: 'again', editedFiles: 3 }), upgrade('b', 'one', { editedFiles: 3 })],
      ...[
        upgrade('a', '@types/x'),
        upgrade('a', 'tool', { ...unedited, development: true }),
        upgrade('a', 'quiet', unedited),
      ],
    ];
    const { chosen, omitted } = chooseCases(all, { ...rule, perPackage: 1 });
    expect(chosen.map(({ commit }) => commit)).toEqual(['one', 'two', 'quiet']);
    expect(omitted.sort()).toEqual(['development-tool', 'package-full', 'repeat', 'repository-full', 'types-only']);
  });

  it('gives the place of a case with too many scripts to another', () => {
    const all = [upgrade('a', 'large', { scripts: 11 }), upgrade('a', 'small', { scripts: 10, editedFiles: 3 })];
    const one = { ...rule, perRepository: 1 };
    expect(chooseCases(all, one)).toEqual({ chosen: [all[0]], omitted: ['repository-full'] });
    expect(chooseCases(all, { ...one, maxScripts: 10 })).toEqual({ chosen: [all[1]], omitted: ['too-large'] });
  });

  it('leaves out a case with few edits', () => {
    const all = [upgrade('a', 'one'), upgrade('a', 'two', { editedFiles: 2, editedImporters: 2 })];
    expect(chooseCases(all, { ...rule, minEdited: 2 })).toEqual({ chosen: [all[1]], omitted: ['few-edits'] });
  });

  it('keeps the cases of a smaller recipe in a larger one', () => {
    const all = [...'abcdefghij'].map((name) => upgrade(name, name));
    const [small, large] = [3, 6].map((maxCases) => chooseCases(all, { ...rule, maxCases }));
    expect(small?.omitted).toEqual(Array(7).fill('recipe-full'));
    expect(large?.chosen).toHaveLength(6);
    expect(large?.chosen).toEqual(expect.arrayContaining(small?.chosen ?? []));
  });

  it("depends on the seed, and on no other repository's upgrades", () => {
    const many = (repo: string) => [...'abcdefghij'].map((name) => upgrade(repo, name));
    const own = (all: Upgrade[], seed: number) =>
      chooseCases(all, { ...rule, seed }).chosen.filter(({ repo }) => repo === 'a');
    expect(own([...many('b'), ...many('a')], 1)).toEqual(own(many('a'), 1));
    expect(own(many('a'), 2)).not.toEqual(own(many('a'), 1));
  });
});

it('corpus count with no vendor reads a server, and writes a recipe from before each upgrade', async () => {
  const web = (major: number) => ({
    'web/package.json': needs({ zod: `^${major}.0.0`, '@types/zod': `^${major}.0.0` }),
  });
  const { gitDir, commits } = repositoryOf([
    { files: { ...web(3), 'web/a.ts': schema('string().ip()') } },
    { files: web(4) },
    { files: { 'web/a.ts': schema('ipv4()') } },
    { files: { 'web/b.ts': '' } },
    { files: web(5) },
  ]);
  const github = await startGitHub();
  github.addRepository('acme/shop', { gitDir });
  const cwd = scratch({ list: 'acme/shop\nacme/gone' });
  const options = { cwd, env: { CORPUS_GIT_URL: github.env.CORPUS_GIT_URL, CORPUS_CACHE: scratch() } };
  const first = await corpus(
    ['count', '--repos', 'list', '--json', '--recipe', 'recipe.yaml', '--max-scripts', '1'],
    options,
  );
  const again = await corpus(['count', '--repos', 'list'], options);
  await github.close();

  const [parent, commit, through] = commits;
  expect(JSON.parse(first.stdout)).toMatchObject({
    funnel: { candidates: 2, usesVendor: 1, pinned: 1, bumped: 1, crossedBreaking: 1, repaired: 1 },
    excluded: { total: 1, byReason: { 'repository-missing': 1 } },
    upgrades: [
      { repo: 'acme/shop', package: 'zod', from: '3.0.0', to: '4.0.0', commit, parent, directory: 'web', scripts: 1 },
      { package: '@types/zod' },
      { package: 'zod', to: '5.0.0', scripts: 2 },
      { package: '@types/zod' },
    ],
  });
  expect(again.stdout).toMatch(/^zod +2 +1 +1 +1$/m);
  const recipe = readFileSync(join(cwd, 'recipe.yaml'), 'utf8');
  expect(recipe).toMatch(/^# 2\. .* more than 1 script is left out.*^# 1 too-large: /ms);
  expect(recipeSchema.parse(parse(recipe)).sources).toEqual([
    {
      ...{ repo: 'acme/shop', commit: parent, directory: 'web', vendor: 'zod', sdk: '3.0.0' },
      upgrade: { to: '4.0.0', commit, through, companions: { '@types/zod': '4.0.0' } },
    },
  ]);
});
