import fc from 'fast-check';
import semver from 'semver';
import { describe, expect, test } from 'vitest';
import { treeOf } from '../../corpus/model/tree.js';
import { parseTreeListing } from '../../src/sources/git/objects.js';
import { readLockfile } from '../../src/sources/lockfiles/lockfile.js';
import { usesOf } from '../../src/sources/sdk/uses.js';
import { damage } from '../support/damage.js';
import { samples } from './lockfile-samples.js';

const root = { name: 'sdk', range: '^1.0.0', folder: '.' };

test.each(samples)('$title gives each package its own version, however it was saved', ({ file, hasMember, text }) => {
  for (const saved of [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`]) {
    const lockfile = readLockfile(`up/${file}`, saved)!;
    expect(lockfile.versionOf(root)).toBe('1.2.3');
    expect(lockfile.versionOf({ ...root, name: 'sd' })).toBeUndefined();
    if (hasMember) expect(lockfile.versionOf({ name: 'sdk', range: '^2.0.0', folder: 'apps/web' })).toBe('2.1.0');
  }
});

test.each([
  ['package-lock.json', '{"packages":{"node_modules/sdk":{"name":"fork","version":"1.2.3"}}}'],
  ['package-lock.json', '{"packages":{"node_modules/sdk":{"resolved":"packages/sdk","link":true}}}'],
  ['package-lock.json', '{"dependencies":{"sdk":{"version":"github:acme/sdk#abc"}}}'],
  ['pnpm-lock.yaml', 'lockfileVersion: 5.4\ndependencies:\n  sdk: link:../sdk'],
  ['pnpm-lock.yaml', 'lockfileVersion: 5.4\ndependencies:\n  sdk: /fork/1.2.3'],
  ['yarn.lock', '"sdk@npm:fork@^1.0.0":\n  version "1.2.3"'],
  ['bun.lock', '{"workspaces":{"":{}},"packages":{"sdk":["sdk@workspace:packages/sdk"]}}'],
])('in %s, a link or a fork is not a published version', (file, text) => {
  expect(readLockfile(file, text)!.versionOf(root)).toBeUndefined();
});

describe('who uses a package', () => {
  const needs = (range: string, more = {}) => JSON.stringify({ dependencies: { sdk: range }, ...more });
  const npmLock = (version: string) => JSON.stringify({ packages: { 'node_modules/sdk': { version } } });
  const yarnLock = (version: string) => `sdk@^1.0.0:\n  version "${version}"\n`;
  const web = (range: string) => ({ 'web/package.json': needs(range) });

  test.each<[string, Record<string, string>, string[]]>([
    ['a default pnpm catalog', { ...web('catalog:'), 'pnpm-workspace.yaml': 'catalog:\n  sdk: 1.10' }, ['web 1.10']],
    [
      'a named pnpm catalog',
      { ...web('catalog:old'), 'pnpm-workspace.yaml': 'catalog: {sdk: ^2}\ncatalogs: {old: {sdk: ^1}}' },
      ['web ^1'],
    ],
    ["Bun's catalog", { ...web('catalog:'), 'package.json': '{"workspaces":{"catalog":{"sdk":"^3"}}}' }, ['web ^3']],
    ["Yarn's catalog", { ...web('catalog:'), '.yarnrc.yml': 'catalog:\n  sdk: ^4' }, ['web ^4']],
    ['an alias of itself', web('npm:sdk@^1'), ['web ^1']],
    ['a Yarn patch', web('patch:sdk@npm%3A1.2.3#./fix.patch'), ['web 1.2.3']],
    [
      'no workspace, fork or installed package',
      { ...web('workspace:*'), 'package.json': needs('acme/sdk'), 'node_modules/x/package.json': needs('1') },
      [],
    ],
    [
      'a development version before a span of peers',
      { 'package.json': '{"peerDependencies":{"sdk":">1"},"devDependencies":{"sdk":"^3"}}' },
      ['. ^3'],
    ],
    [
      'a peer where the development version is a link',
      { 'package.json': '{"peerDependencies":{"sdk":">1"},"devDependencies":{"sdk":"link:x"}}' },
      ['. >1'],
    ],
    ['no stale lock', { 'package.json': needs('^2'), 'package-lock.json': npmLock('1.0.0') }, ['. ^2']],
    [
      'a forced version',
      { 'package.json': needs('^2', { resolutions: { '**/sdk': '1.0.0' } }), 'yarn.lock': yarnLock('1.0.0') },
      ['. ^2 1.0.0'],
    ],
    [
      "a version that pnpm's workspace forces",
      {
        'package.json': needs('^2'),
        'pnpm-workspace.yaml': "overrides:\n  a: 1\n  'sdk@2': 1.0.0\n",
        'pnpm-lock.yaml': 'lockfileVersion: 5\ndependencies:\n  sdk: 1.0.0',
      },
      ['. ^2 1.0.0'],
    ],
    [
      'the nearest lockfile',
      { ...web('^1.0.0'), 'yarn.lock': yarnLock('1.1.0'), 'web/package-lock.json': npmLock('1.2.0') },
      ['web ^1.0.0 1.2.0'],
    ],
    [
      'no lockfile of a workspace that it is not in',
      { ...web('^1.0.0'), 'package-lock.json': npmLock('1.2.0') },
      ['web ^1.0.0'],
    ],
    [
      'the lockfile of the named package manager',
      {
        'package.json': needs('^1.0.0', { packageManager: 'npm@10.0.0' }),
        'yarn.lock': yarnLock('1.1.0'),
        'package-lock.json': npmLock('1.2.0'),
      },
      ['. ^1.0.0 1.2.0'],
    ],
    ['an import map', { 'deno.jsonc': '// map\n{"imports":{"pay":"npm:/sdk@1.5.0","x":"npm:sdk-x@2"}}' }, ['. 1.5.0']],
    [
      'specifiers in code',
      { 'f/a.ts': "import S from 'https://esm.sh/sdk@1.4.0?target=deno'", 'g/a.ts': 'import "npm:sdk@^2/x"' },
      ['f 1.4.0', 'g ^2'],
    ],
    ['what only the lockfile has', { 'package.json': '{}', 'package-lock.json': npmLock('1.2.0') }, ['. * 1.2.0']],
    [
      'the sound files beside a broken one',
      { ...web('^1'), 'package.json': '{"dependencies":', 'bun.lock': '['.repeat(100_000) },
      ['web ^1'],
    ],
  ])('takes %s', (_title, files, expected) => {
    const uses = usesOf(treeOf(files), 'sdk');
    expect(uses.map(({ folder, range, locked = '' }) => `${folder} ${range} ${locked}`.trim())).toEqual(expected);
  });

  test('takes a package.json above a directory that has none', () => {
    const tree = treeOf({ 'package.json': needs('^1.0.0'), 'yarn.lock': yarnLock('1.1.0'), 'src/lib/a.ts': '' });
    expect(usesOf(tree, 'sdk', 'src/lib')).toEqual([
      { folder: '.', range: '^1.0.0', locked: '1.1.0', lockfile: 'yarn.lock' },
    ]);
  });
});

describe('fuzzing', () => {
  const seed = { seed: 1, numRuns: 400 };

  test('a lockfile with any bytes cut or added gives an exact version or none, and never throws', () => {
    const splices = damage('\n', '"', ':', '  ', 'null', '__proto__', '{', '@');
    const name = fc.constantFrom('sdk', 'constructor', '__proto__');
    const property = fc.property(
      fc.constantFrom(...samples),
      splices,
      name,
      fc.string(),
      (sample, spliced, name, range) => {
        const version = readLockfile(sample.file, spliced(sample.text))?.versionOf({
          name,
          range,
          folder: name === 'sdk' ? '.' : name,
        });
        return version === undefined || semver.valid(version) === version;
      },
    );
    fc.assert(property, seed);
  });

  test('a package.json of any shape gives ranges or nothing', () => {
    const property = fc.property(fc.jsonValue({ maxDepth: 2 }), fc.jsonValue({ maxDepth: 2 }), (range, rest) => {
      const manifest = { dependencies: { sdk: range }, workspaces: rest, overrides: rest, packageManager: rest };
      const tree = treeOf({ 'package.json': JSON.stringify(manifest), 'pnpm-workspace.yaml': JSON.stringify(rest) });
      return usesOf(tree, 'sdk').every((use) => typeof use.range === 'string');
    });
    fc.assert(property, { ...seed, numRuns: 150 });
  });

  test('a git listing gives back any names, and never passes off one that is not UTF-8 as a file', () => {
    const name = fc.oneof(fc.string({ unit: 'binary', minLength: 1 }), fc.constantFrom('a\tb', 'a\nb', ' a', '"a"'));
    const kinds = { 100644: 'file', 100755: 'file', 120000: 'symlink', 160000: 'submodule' };
    const entry = fc.tuple(
      fc.constantFrom(...Object.entries(kinds)),
      name.filter((path) => !path.includes('\0')),
    );
    const id = 'a'.repeat(40);
    const property = fc.property(fc.array(entry), (entries) => {
      const listing = entries.map(([[mode], path]) => Buffer.from(`${mode} blob ${id}\t${path}\0`));
      const parsed = parseTreeListing(Buffer.concat([...listing, Buffer.from(`100644 blob ${id}\t\xff\0`, 'latin1')]));
      expect(parsed.pop()?.kind).toBe('misnamed');
      expect(parsed).toEqual(entries.map(([[, kind], path]) => ({ path, id, kind })));
    });
    fc.assert(property, { ...seed, numRuns: 100 });
  });
});
