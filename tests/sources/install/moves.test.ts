import { describe, expect, test } from 'vitest';
import { treeOf } from '../../../corpus/model/tree.js';
import { installAlone } from '../../../src/sources/install/alone.js';
import { reexportsIn } from '../../../src/sources/install/imports.js';
import { fetchPackage, pinOf } from '../../../src/sources/npm/package.js';
import { openPin } from '../../../src/sources/pinned.js';
import { typesPinOf } from '../../../src/sources/sdk/typed-apart.js';
import { textsOf } from '../setting.js';
import { installSetting, manifest, upgrade, uses } from './setting.js';

const { publish } = await installSetting();
const app = (dependencies: Record<string, string>) => ({
  'package.json': manifest(dependencies),
  'a.ts': uses(...Object.keys(dependencies).filter((name) => !/^@types|-dom$/.test(name))),
});

describe('a package that @types describes', () => {
  for (const version of ['1.0.0', '2.0.0', '2.0.5']) {
    publish(`view@${version}`, {});
    publish(`view-dom@${version}`, { peers: { view: `^${version}` } });
    publish(`@types/view@${version}`);
    publish(`@types/view-dom@${version}`, { types: uses('view'), deps: { '@types/view': '*' } });
  }
  publish('view@3.0.0');
  for (const [version, range] of [
    ['1.0.0', '1'],
    ['1.5.0', '1'],
    ['1.6.0', '1 || 2'],
    ['2.0.0', '2'],
  ] as const) {
    publish(`widgets@${version}`, { types: uses('view'), peers: { view: range } });
  }
  for (const version of ['1.0.0', '2.0.0']) publish(`other@${version}`);
  const old = {
    view: '1.0.0',
    'view-dom': '1.0.0',
    '@types/view': '1.0.0',
    '@types/view-dom': '1.0.0',
    widgets: '1.0.0',
    other: '1.0.0',
  };

  test('takes its types, its lockstep packages and what its peers demand, in one copy each', async () => {
    const { moves, after } = await upgrade(app(old), 'view@2.0.0');
    expect(moves).toEqual([
      '@types/view 1.0.0 2.0.0',
      '@types/view-dom 1.0.0 2.0.0',
      'view-dom 1.0.0 2.0.0',
      'widgets 1.0.0 1.6.0',
    ]);
    expect(after).toEqual({ other: '1.0.0' });
  });

  test("takes a migration's versions, and leaves what that bumped for no reason", async () => {
    const migrated = app({
      ...Object.fromEntries(Object.keys(old).map((name) => [name, '2.0.0'])),
      '@types/view': '2.0.5',
    });
    const { moves, after } = await upgrade(app(old), 'view@2.0.0', { migrated });
    expect(moves).toEqual([
      '@types/view 1.0.0 2.0.5',
      '@types/view-dom 1.0.0 2.0.0',
      'view-dom 1.0.0 2.0.0',
      'widgets 1.0.0 2.0.0',
    ]);
    expect(after).toEqual({ other: '1.0.0' });
  });

  test("takes a guide's companions, if the source has them", async () => {
    const { moves } = await upgrade(app({ view: '1.0.0', other: '1.0.0' }), 'view@2.0.0', {
      along: { other: '^2', widgets: '^2' },
    });
    expect(moves).toEqual(['@types/view 1.0.0 2.0.0', 'other 1.0.0 2.0.0']);
  });

  test('has its types moved, though it ships a declaration that describes none of its scripts', async () => {
    for (const version of ['1.0.0', '2.0.0']) {
      publish(`robot@${version}`, { files: { 'lib/protocol.d.ts': 'export type Id = 1;' } });
      publish(`@types/robot@${version}`);
    }
    const { moves } = await upgrade(app({ robot: '1.0.0', '@types/robot': '1.0.0' }), 'robot@2.0.0');
    expect(moves).toEqual(['@types/robot 1.0.0 2.0.0']);
  });

  test('loses its types package once it has types of its own', async () => {
    const { moves, after } = await upgrade(app({ view: '2.0.0', '@types/view': '2.0.5' }), 'view@3.0.0');
    expect([moves, after]).toEqual([['@types/view 2.0.5 absent'], {}]);
  });

  test('moves when the new version of another package needs it to', async () => {
    const { moves } = await upgrade(app({ widgets: '1.0.0', view: '1.0.0' }), 'widgets@2.0.0');
    expect(moves).toEqual(['@types/view 1.0.0 2.0.0', 'view 1.0.0 2.0.0']);
  });

  test('is installed with its types as the peer of a package alone', async () => {
    const { installed, companions } = await installAlone(
      await fetchPackage('widgets', '1.0.0'),
      await fetchPackage('widgets', '1.6.0'),
    );
    const folders = ['@types/view', 'view', 'widgets'].map((name) => `node_modules/${name}`);
    expect([installed.before, installed.after].map(({ packages }) => [...packages.keys()].sort())).toEqual([
      folders,
      folders,
    ]);
    expect(companions).toEqual([]);
    expect(`${installed.after.packages.get('node_modules/widgets')?.tree.read('index.js')}`).toBe('code');
  });
});

describe('a peer that the new version no longer admits', () => {
  for (const version of ['1.0.0', '1.5.0', '1.5.3', '2.0.0'])
    publish(`schema@${version}`, { types: '', date: '2024-01-01' });
  publish('client@1.0.0', { types: uses('schema'), peers: { schema: '^1.0.0' } });
  publish('client@2.0.0', { types: uses('schema'), peers: { schema: '^1.5.0 || ^2.0.0' }, date: '2024-02-01' });
  publish('schema@1.6.0', { types: '', date: '2024-03-01' });

  test('goes to the newest release at that time of the nearest major version', async () => {
    const { moves } = await upgrade(app({ client: '1.0.0', schema: '1.0.0' }), 'client@2.0.0');
    expect(moves).toEqual(['schema 1.0.0 1.5.3']);
  });
});

describe('a package that wraps others', () => {
  for (const major of [1, 2]) {
    const at = `${major}.0.0`;
    publish(`llm@${at}`, { types: `export * from 'engine';\n${uses('util')}`, deps: { engine: at, util: at } });
    publish(`engine@${at}`, { types: "import { A } from '@llm/core';\nexport { A };", deps: { '@llm/core': at } });
    publish(`@llm/core@${at}`);
    publish(`util@${at}`);
    publish(`provider@${major + 6}.0.0`, { types: uses('@llm/core'), deps: { '@llm/core': `^${at}` } });
  }

  test('has them under test, and moves what is built on them', async () => {
    const { moves, after } = await upgrade(app({ llm: '1.0.0', provider: '7.0.0', util: '1.0.0' }), 'llm@2.0.0');
    expect(moves).toEqual(['@llm/core 1.0.0 2.0.0', 'engine 1.0.0 2.0.0', 'provider 7.0.0 8.0.0']);
    expect(after).toEqual({ util: '1.0.0', 'llm/util': '2.0.0' });
  });

  test('moves a dependency of the source that only its old version wrapped', async () => {
    publish('llm@0.9.0', {
      types: "export * from 'provider'; export * from '@llm/core';",
      deps: { provider: '7.0.0', '@llm/core': '1.0.0' },
    });
    const { moves } = await upgrade(app({ llm: '0.9.0', provider: '7.0.0' }), 'llm@2.0.0');
    expect(moves).toContain('provider 7.0.0 8.0.0');
  });

  test('moves under an alias too', async () => {
    const { before, after } = await upgrade(app({ llm: '1.0.0', chat: 'npm:llm@1.0.0' }), 'llm@2.0.0');
    expect([before.chat, after.chat]).toEqual(['1.0.0', '2.0.0']);
  });
});

test.each([
  ["export * as a from 'x';", ['x']],
  ["export type { A } from 'x/sub';", ['x/sub']],
  ["import { A as B, C } from 'x'; import { D } from 'y'; export { B as E };", ['x']],
  ["import a = require('x');\nexport = a;", ['x']],
  ["import { A } from 'x'; export { A } from './own'; export interface B extends A {}", []],
])('%s re-exports %j', (text, expected) => expect(reexportsIn(text)).toEqual(expected));

test('with no migration, the new types are the latest of their major version by a fixed date', async () => {
  publish('web@1.0.0', { date: '2020-01-01' });
  publish('web@2.0.0', { date: '2021-01-01' });
  for (const [version, year] of [
    ['1.0.0', 2019],
    ['2.0.0', 2020],
    ['2.1.0', 2025],
    ['3.0.0', 2025],
    ['2.2.0', 2999],
  ]) {
    const date = `${year}-01-01`;
    publish(`@types/web@${version}`, {
      types: uses('web-core'),
      deps: { '@types/web-core': `^${`${version}`[0]}` },
      date,
    });
    publish(`@types/web-core@${version}`, { types: '', date });
  }
  const { moves } = await upgrade(app({ web: '1.0.0' }), 'web@2.0.0');
  expect(moves).toEqual(['@types/web 1.0.0 2.1.0', '@types/web-core 1.0.0 2.1.0']);
});

test('a package under test keeps a declaration file of any size', async () => {
  const large = ' '.repeat(4 * 2 ** 20);
  publish('huge@1.0.0', { types: large, files: { 'data.js': large } });
  const { tree } = await fetchPackage('huge', '1.0.0');
  expect([tree.paths, tree.read('index.d.ts')?.length]).toEqual([
    ['index.d.ts', 'index.js', 'package.json'],
    large.length,
  ]);
});

test('an SDK with no declarations takes in those of its @types package, declared or not', async () => {
  const sdk = await fetchPackage('view', '2.0.0');
  const typesIn = (dependencies: Record<string, string>) =>
    typesPinOf({ name: 'app', directory: '.', surroundings: treeOf(app(dependencies)) }, sdk);
  expect((await typesIn({ '@types/view': '2.0.5' }))?.version).toBe('2.0.5');
  const { tree } = await openPin({ ...pinOf(sdk), types: await typesIn({}) });
  expect(textsOf(tree)).toEqual({
    'index.d.ts': '',
    'index.js': 'code',
    'package.json': '{"name":"view","version":"2.0.0"}',
  });
});
