import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { editedTree, treeOf } from '../../corpus/model/tree.js';
import { type CaseContents, writeCaseFolder } from '../../src/manifest/case-folder.js';
import { scratch } from '../support/scratch.js';

const latin1 = Buffer.from([0x2f, 0x2f, 0xe9, 0x0d, 0x0a]);
const source = treeOf({ 'src/a.ts': 'one\n', 'src/deep/b.ts': latin1 });
const withFile = (file: string) => editedTree(source, [{ file, start: 0, end: 0, text: 'new\n' }]);
const contents: CaseContents = {
  file: { version: 1, id: 'c1', package: 'acme', changes: [] },
  tree: withFile('src/added.ts'),
  before: treeOf({ 'index.d.ts': 'old' }),
  after: treeOf({ 'index.d.ts': 'new' }),
  companions: [{ name: '@acme/ui', before: treeOf({ 'ui.d.ts': '1' }), after: treeOf({ 'ui.d.ts': '2' }) }],
  trace: { resourceSpans: [] },
};

async function written(given: CaseContents) {
  const folder = join(scratch(), 'case');
  await writeCaseFolder(given, folder);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const entries = paths.map((path) => ({ path, stats: statSync(join(folder, path)) }));
  return { folder, entries, files: entries.filter(({ stats }) => stats.isFile()) };
}

describe("a case's folder", () => {
  it('holds the tree, both SDKs, the case and its trace, and nothing else', async () => {
    const { folder, files } = await written(contents);
    expect(files.map(({ path }) => path)).toEqual([
      'case.json',
      'sdk/after/index.d.ts',
      'sdk/before/index.d.ts',
      'sdk/companions/after/@acme/ui/ui.d.ts',
      'sdk/companions/before/@acme/ui/ui.d.ts',
      'trace.json',
      'tree/src/a.ts',
      'tree/src/added.ts',
      'tree/src/deep/b.ts',
    ]);
    expect(readFileSync(join(folder, 'tree/src/deep/b.ts'))).toEqual(latin1);
    expect(readFileSync(join(folder, 'sdk/after/index.d.ts'), 'utf8')).toBe('new');
  });

  it('has no trace.json for a case without a trace', async () => {
    const { folder } = await written({ ...contents, trace: undefined });
    expect(existsSync(join(folder, 'trace.json'))).toBe(false);
  });

  it('gives everything one time, and every file one mode and one link', async () => {
    const { entries, files } = await written(contents);
    expect(new Set(entries.map(({ stats }) => stats.mtimeMs)).size).toBe(1);
    expect(new Set(files.map(({ stats }) => stats.mode)).size).toBe(1);
    expect(new Set(files.map(({ stats }) => stats.nlink))).toEqual(new Set([1]));
  });

  it.each(['../../out.ts', '/out.ts', 'a/../../../out.ts', '..\\out.ts', '.git/config', ''])(
    'refuses an edit of %j',
    async (file) => {
      const parent = scratch();
      const writing = writeCaseFolder({ ...contents, tree: withFile(file) }, join(parent, 'case'));
      await expect(writing).rejects.toThrow("can't be in a tree");
      expect(readdirSync(parent)).toEqual(['case']);
    },
  );
});
