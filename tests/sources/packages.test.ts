import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { treeOf } from '../../corpus/model/tree.js';
import { objectPath } from '../../src/sources/cache.js';
import { checkPackage, checkSource } from '../../src/sources/check.js';
import { fetchPackage, packageOfPin, pinOf } from '../../src/sources/npm/package.js';
import { chooseSdk } from '../../src/sources/sdk/choose.js';
import { fetchSource, treeOfSource } from '../../src/sources/source.js';
import { adoptEntry, cacheEntries } from '../../src/sources/transfer.js';
import { startRegistry, tarballOf } from '../support/registry.js';
import { scratch } from '../support/scratch.js';
import { damage, emptyCache, frozen, isolate, textsOf } from './setting.js';

const registry = await startRegistry();
afterAll(() => registry.close());
afterEach(() => Object.assign(registry.state, { status: 200, requests: [] }));
isolate(registry.env);

const [oldest] = ['1.2.0', '1.3.0', '1.10.0', '2.0.0-beta.1', '2.0.0', '3.0.0'].map((version) =>
  registry.publish('sdk', version, { 'index.d.ts': `// ${version}` }),
);
registry.publish('@acme/shop', '1.0.0', { 'package.json': '{"license":"MIT"}', 'lib/a.js': 'a' });

describe('fetching a package', () => {
  test.each([
    ['1.3.0', '1.3.0'],
    ['v1.3.0', '1.3.0'],
    ['^1.0.0', '1.2.0'],
    ['>1.3.0 <2 || ^3', '1.10.0'],
    ['2', '2.0.0'],
    ['2.0.0-beta.1', '2.0.0-beta.1'],
    ['latest', '3.0.0'],
    ['*', '3.0.0'],
  ])('%s is %s, and stays so offline', async (wanted, version) => {
    expect((await fetchPackage('sdk', wanted)).tree.read('index.d.ts')?.toString()).toBe(`// ${version}`);
    registry.state.status = 503;
    expect(await fetchPackage('sdk', wanted)).toMatchObject({ name: 'sdk', version });
  });

  test('its code is read from the tarball, offline too, and is unpacked only for a source', async () => {
    const files = { 'index.d.ts': '// typed', 'index.js': '// built', 'empty.js': '', 'long.map': 'm'.repeat(2e6) };
    registry.publish('packed', '1.0.0', files);
    const isStored = (text: string): boolean => existsSync(objectPath(createHash('sha256').update(text).digest('hex')));
    const pin = pinOf(await fetchPackage('packed', '1.0.0'));
    registry.state.status = 503;
    expect(textsOf((await packageOfPin(pin)).tree)).toMatchObject(files);
    expect(await checkPackage(pin)).toEqual([]);
    expect(['// typed', '// built'].map(isStored)).toEqual([true, false]);
    expect(textsOf((await fetchSource({ npm: 'packed@1.0.0' }, '.')).tree)).toMatchObject(files);
    expect(isStored('// built')).toBe(true);
  });

  test('what is not published is missing, and a registry that fails is unreachable', async () => {
    await expect(fetchPackage('sdk', '^4')).rejects.toMatchObject({ reason: 'package-missing' });
    await expect(fetchPackage('nothing', '1')).rejects.toMatchObject({ reason: 'package-missing' });
    await expect(fetchPackage('../sdk', '1')).rejects.toThrow('is not an npm package name');
    registry.state.status = 401;
    await expect(fetchPackage('sdk', '1')).rejects.toMatchObject({ reason: 'unreachable' });
  });

  test("a scope's registry and token come from the user's npmrc", async () => {
    const own = await startRegistry();
    own.publish('@own/sdk', '1.0.0');
    const npmrc = `@own:registry=${own.url}\n${own.url.slice(5)}/:_authToken=a-token`;
    vi.stubEnv('npm_config_userconfig', join(scratch({ npmrc }), 'npmrc'));
    await fetchPackage('@own/sdk', '1.0.0').finally(own.close);
    expect(own.state.requests.map(({ authorization }) => authorization)).toEqual(['Bearer a-token', 'Bearer a-token']);
    expect(registry.state.requests).toEqual([]);
  });

  test('a registry that lists only SHA-1 gives the same pin, and a wrong hash of either kind is refused', async () => {
    const { dist, integrity, tarball, path } = registry.publish('old', '1.0.0');
    Object.assign(dist, { integrity: undefined, shasum: createHash('sha1').update(tarball).digest('hex') });
    expect((await fetchPackage('old', '1.0.0')).integrity).toBe(integrity);
    registry.tarballs.set(path, oldest!.tarball);
    for (const listed of [undefined, integrity]) {
      emptyCache();
      dist.integrity = listed;
      await expect(fetchPackage('old', '1.0.0')).rejects.toThrow('does not have the integrity hash');
    }
  });

  test('no entry of a tarball leaves its tree', async () => {
    const entries = [
      { path: 'top/ok.js', text: 'ok' },
      { path: 'top/dir/', type: 'Directory' },
      { path: 'top/../up.js' },
      { path: 'top/.git/config' },
      { path: 'top/ok.js/under' },
      { path: '/rooted' },
      { path: 'top/link', type: 'SymbolicLink', linkpath: 'ok.js' },
      { path: 'top/large', text: Buffer.alloc(4 * 1024 * 1024) },
    ] as const;
    registry.publish('odd', '1.0.0', tarballOf([...entries]));
    const { tree, omitted } = await fetchSource({ npm: 'odd' }, '.');
    expect(textsOf(tree)).toEqual({ 'ok.js': 'ok' });
    expect(Object.fromEntries(omitted.map(({ file, reason }) => [file, reason]))).toEqual({
      '../up.js': 'unsafe-path',
      '.git/config': 'unsafe-path',
      '/rooted': 'unsafe-path',
      'ok.js/under': 'unsafe-path',
      link: 'symlink',
      large: 'large-or-missing-blob',
    });
  });

  test.each([Buffer.from('<html>'), oldest!.tarball.subarray(0, 60), Buffer.alloc(0)])(
    'a broken tarball is refused',
    async (bytes) => {
      registry.publish('broken', '1.0.0', bytes);
      await expect(fetchPackage('broken', '1.0.0')).rejects.toThrow('broken@1.0.0 is not a readable tarball');
    },
  );
});

describe('checking a package', () => {
  test('one bit of a cached file or tarball is named', async () => {
    const pin = pinOf(await fetchPackage('sdk', '1.2.0'));
    expect(await checkPackage(pin)).toEqual([]);
    damage('// 1.2.0', true);
    damage(oldest!.tarball);
    expect(await checkPackage(pin)).toEqual([
      expect.stringContaining('sdk@1.2.0: index.d.ts differs'),
      expect.stringContaining('sdk@1.2.0: its tarball differs'),
    ]);
    expect(`${(await packageOfPin(pin)).tree.read('index.d.ts')}`).toBe('// 1.2.0');
  });

  test('a version that was published again is not taken for the pinned one', async () => {
    const pin = { name: 'sdk', version: '1.3.0', integrity: oldest!.integrity };
    expect(await checkPackage(pin)).toEqual([expect.stringContaining('but the manifest pins sha512-')]);
    await expect(packageOfPin(pin)).rejects.toThrow('but the manifest pins');
  });
});

test('entries fill an empty cache, so that nothing is fetched', async () => {
  const folder = scratch({ 'shop/a.ts': 'same', 'shop/b.ts': 'same' });
  const published = await fetchSource({ npm: '@acme/shop@^1', directory: 'lib' }, folder);
  expect(published).toMatchObject({ name: '@acme/shop@1.0.0', licence: 'MIT' });
  const sources = [frozen(published), frozen(await fetchSource({ path: 'shop' }, folder))];
  const pin = pinOf(await fetchPackage('sdk', '1.2.0'));
  const entries = [];
  for await (const entry of cacheEntries(sources, [pin, pin])) entries.push(entry);
  expect(entries.map(({ name }) => name.split('/')[0])).toEqual(['packages', 'packages', 'objects', 'objects']);

  emptyCache();
  registry.state.status = 503;
  for (const { name, bytes } of entries) await adoptEntry(name, bytes);
  expect(textsOf(await treeOfSource(sources[0]!))).toEqual({ 'a.js': 'a' });
  expect(textsOf(await treeOfSource(sources[1]!))).toEqual({ 'a.ts': 'same', 'b.ts': 'same' });
  expect([await checkPackage(pin), await checkSource(sources[0]!), await checkSource(sources[1]!)].flat()).toEqual([]);
  await expect(adoptEntry(entries[2]!.name, Buffer.from('sane'))).rejects.toThrow('do not match its name');
});

describe('choosing the SDK', () => {
  const needs = (range: string) => JSON.stringify({ dependencies: { sdk: range } });
  const yarnLock = 'sdk@^1.0.0:\n  version "1.3.0"\n\nsdk@^2.0.0:\n  version "2.0.0"\n';
  const monorepo = {
    'yarn.lock': yarnLock,
    'a/package.json': needs('^1.0.0'),
    'b/package.json': needs('^1.0.0'),
    'c/package.json': needs('^2.0.0'),
  };
  async function choose(files: Record<string, string>, written?: string, directory = '.') {
    const { sdk, from, sdkUsers, warnings } = await chooseSdk(
      { name: 'shop', surroundings: treeOf(files), directory },
      'sdk',
      written,
    );
    const users = sdkUsers.map(({ folder, sameMajor }) => (sameMajor ? folder : `not ${folder}`));
    return [sdk.version, from, users, ...warnings];
  }

  test('a monorepo gets the version that most of its packages use, and the newer of a tie', async () => {
    expect(await choose(monorepo)).toEqual(['1.3.0', 'lockfile', ['a', 'b', 'not c']]);
    expect(await choose({ ...monorepo, 'b/package.json': '{}' })).toEqual(['2.0.0', 'lockfile', ['not a', 'c']]);
  });

  test('a lockfile above the directory counts', async () => {
    expect(await choose(monorepo, undefined, 'c')).toEqual(['2.0.0', 'lockfile', ['.']]);
  });

  test('with no lockfile, a range means its lowest published version', async () => {
    expect(await choose({ 'package.json': needs('^1.0.0') })).toEqual(['1.2.0', 'range', ['.']]);
    expect(await choose({ 'package.json': needs('latest') })).toEqual([
      '3.0.0',
      'range',
      ['.'],
      expect.stringContaining('not pinned'),
    ]);
  });

  test("the recipe's version wins, with a warning if no lockfile has it", async () => {
    expect(await choose(monorepo, '2.0.0')).toEqual(['2.0.0', 'recipe', ['not a', 'not b', 'c']]);
    const warning = 'shop: using sdk 3.0.0 from the recipe, but yarn.lock has 1.3.0';
    expect(await choose(monorepo, '3.0.0')).toEqual(['3.0.0', 'recipe', ['a', 'b', 'not c'], warning]);
    expect(await choose({}, '1.3.0')).toEqual(['1.3.0', 'recipe', []]);
  });

  test('an SDK that is not declared, or not published, is a refusal with its reason', async () => {
    await expect(choose({ 'package.json': '{}' })).rejects.toMatchObject({ reason: 'sdk-not-declared' });
    await expect(choose({ 'package.json': needs('9.0.0') })).rejects.toMatchObject({ reason: 'sdk-missing' });
  });
});
