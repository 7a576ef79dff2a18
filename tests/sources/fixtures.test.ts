import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { treeOf } from '../../corpus/model/tree.js';
import { checkSource } from '../../src/sources/check.js';
import { licenceOf } from '../../src/sources/licence.js';
import { fetchSource, treeOfSource } from '../../src/sources/source.js';
import { scratch } from '../support/scratch.js';
import { emptyCache, frozen, isolate, textsOf } from './setting.js';

isolate({});

async function project() {
  const folder = scratch({
    'shop/a.ts': 'a',
    'shop/src/b.ts': 'b',
    'shop/node_modules/x/i.js': '',
    'shop/.git/HEAD': '',
    outside: 'no',
  });
  symlinkSync('../outside', join(folder, 'shop/link'));
  return { folder, source: frozen(await fetchSource({ path: '.\\shop' }, folder)) };
}

test('a fixture is its files, without links or what tools leave, and holds no absolute path', async () => {
  const { folder, source } = await project();
  expect(source).toMatchObject({
    name: 'shop',
    pin: { kind: 'fixture', path: './shop' },
    omitted: [{ file: 'link', reason: 'symlink' }],
  });
  emptyCache();
  expect(textsOf(await treeOfSource(source, join(folder, 'out/manifest')))).toEqual({ 'a.ts': 'a', 'src/b.ts': 'b' });
  await expect(fetchSource({ path: 'shp' }, folder)).rejects.toMatchObject({ reason: 'directory-missing' });
});

test('a check names each file that has changed, wherever the manifest is; a run still gets the frozen tree', async () => {
  const { folder, source } = await project();
  const elsewhere = join(scratch({ 'shop/unrelated.ts': '' }), 'manifest');
  expect(await checkSource(source, elsewhere)).toEqual([]);
  writeFileSync(join(folder, 'shop/src/b.ts'), 'B');
  writeFileSync(join(folder, 'shop/new.ts'), '');
  const differences = ['shop: new.ts is not as it was frozen', 'shop: src/b.ts is not as it was frozen'];
  expect(await checkSource(source, elsewhere)).toEqual(differences);
  expect(`${(await treeOfSource(source, elsewhere)).read('src/b.ts')}`).toBe('b');
  emptyCache();
  await expect(treeOfSource(source, join(folder, 'manifest'))).rejects.toThrow('shop: its files hash to');
});

test('a fixture that is gone lives on in a warm cache only', async () => {
  const { folder, source } = await project();
  rmSync(join(folder, 'shop'), { recursive: true });
  expect(await checkSource(source, join(folder, 'manifest'))).toEqual([]);
  emptyCache();
  await expect(checkSource(source, join(folder, 'manifest'))).rejects.toMatchObject({ reason: 'directory-missing' });
});

test("a recipe's own folder leaves out the manifests that were written into it", async () => {
  const folder = scratch({ 'a.ts': '', 'out/digest.txt': '', 'out/sources.jsonl': '' });
  expect((await fetchSource({ path: '.' }, folder)).tree.paths).toEqual(['a.ts']);
});

const mit = 'Permission is hereby granted, free of charge, to any\nperson obtaining a copy';
test.each([
  ['MIT', { 'LICENSE.md': mit }],
  ['MIT', { LICENSE: 'GNU AFFERO GENERAL PUBLIC LICENSE', 'web/licence.txt': mit }],
  ['GPL-3.0', { COPYING: 'GNU GENERAL PUBLIC LICENSE\n Version 3 ... the GNU Affero General Public License' }],
  ['MIT, with other terms', { LICENSE: `Portions of this software are licensed as follows: ${mit}` }],
  ['other', { LICENSE: 'All rights reserved', 'package.json': '{"license":"ISC"}' }],
  ['ISC', { 'web/package.json': '{"license":{"type":"ISC"}}' }],
  ['none', { 'api/LICENSE': mit, 'web/license.ts': mit }],
])('the licence is %s', (licence, files) => {
  expect(licenceOf(treeOf(files), 'web')).toBe(licence);
});
