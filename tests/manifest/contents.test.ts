import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { sha256 } from '../../corpus/model/canonical.js';
import type { Case } from '../../corpus/model/manifest.js';
import type { RecipeSource } from '../../corpus/model/recipe.js';
import { pack, unpack } from '../../src/manifest/archive.js';
import { loadManifest } from '../../src/manifest/load.js';
import { openCase } from '../../src/manifest/open-case.js';
import { verifyContents } from '../../src/manifest/verify.js';
import { writeManifest } from '../../src/manifest/write.js';
import { objectPath } from '../../src/sources/cache.js';
import { fetchPackage, pinOf } from '../../src/sources/npm/package.js';
import { fetchSource } from '../../src/sources/source.js';
import { gitRepository } from '../support/git.js';
import { sampleManifest } from '../support/sample-manifest.js';
import { scratch } from '../support/scratch.js';
import { shop, useCacheWithSdk, useEmptyCache } from '../support/shop.js';

const files = shop('shop');
const sample: Case = {
  ...sampleManifest.cases[1]!,
  changes: sampleManifest.cases[0]!.changes,
  edits: [{ file: 'src/pay.ts', start: 0, end: 0, text: '// ours\n' }],
  after: { kind: 'edited', edits: [{ file: 'index.d.ts', start: 0, end: 7, text: 'export declare' }] },
};

/** A manifest of one case on a shop, which is a repository on a mirror unless it is to be a local folder. */
async function frozen({ local = false, ...overrides }: Partial<Case> & { local?: boolean } = {}) {
  await useCacheWithSdk();
  const folder = scratch();
  vi.stubEnv('CORPUS_GIT_URL', join(folder, 'mirror/{owner}/{name}'));
  const tree = join(folder, 'mirror/acme/shop');
  const commit = gitRepository(tree).commit(files);
  const written: RecipeSource = local ? { path: tree } : { repo: 'acme/shop', commit };
  const { name, pin, directory, content, licence, omitted } = await fetchSource(written, folder);
  const sdk = { ...pinOf(await fetchPackage('acme', '1.0.0')), from: 'range' as const };
  const sources = [{ id: 's1', name, pin, directory, content, licence, omitted: [...omitted], sdk }];
  await writeManifest({ ...sampleManifest, sources, cases: [{ ...sample, ...overrides }] }, join(folder, 'm'));
  return { folder, tree, load: () => loadManifest(join(folder, 'm')) };
}

function flipByte(path: string, at = 3): void {
  const bytes = readFileSync(path);
  bytes[at]! ^= 1;
  writeFileSync(path, bytes);
}

describe('opening a case', () => {
  it('edits the tree and the SDK after, and tells of the changes alone', async () => {
    const loaded = (await frozen()).load();
    const { file, tree, before, after } = await openCase(loaded, loaded.manifest.cases[0]!);
    expect(tree.read('src/pay.ts')?.toString()).toBe(`// ours\n${files['src/pay.ts']}`);
    expect(before.read('index.d.ts')?.toString()).toMatch(/^declare class Acme/);
    expect(after.read('index.d.ts')?.toString()).toMatch(/^export declare class Acme/);
    expect(file).toEqual({ version: 1, id: sample.id, package: 'acme', changes: sample.changes });
  });
});

describe('verifying contents', () => {
  it('names the file of a tree in which one byte differs, and passes once that is fetched again', async () => {
    const { load } = await frozen();
    flipByte(objectPath(sha256(files['src/pay.ts']!)));
    expect((await verifyContents(load())).differences).toEqual([expect.stringContaining('acme/shop: src/pay.ts')]);
    expect(await verifyContents(load())).toEqual({ differences: [], unavailable: [] });
  });

  it('names the file of an SDK in which one byte differs', async () => {
    const { load } = await frozen();
    flipByte(objectPath(sha256((await fetchPackage('acme', '1.0.0')).tree.read('index.d.ts')!)));
    expect((await verifyContents(load())).differences).toEqual([expect.stringContaining('acme@1.0.0: index.d.ts')]);
  });

  it('names the file of a local folder that was edited', async () => {
    const { load, tree } = await frozen({ local: true });
    flipByte(join(tree, 'src/pay.ts'));
    expect((await verifyContents(load())).differences).toEqual([expect.stringContaining('src/pay.ts')]);
  });

  it('tells a source that is gone from one that differs', async () => {
    const { load, tree } = await frozen();
    rmSync(tree, { recursive: true });
    await useCacheWithSdk();
    expect(await verifyContents(load())).toMatchObject({
      differences: [],
      unavailable: [{ reason: 'repository-missing' }],
    });
  });

  it.each<[string, Partial<Case>]>([
    ['src/pay.ts:99, past the end', { labels: [{ ...sample.labels[0]!, line: 99 }] }],
    ['labels in gone.ts', { labels: [{ ...sample.labels[0]!, file: 'gone.ts' }] }],
    ['at bytes 9000-9001', { edits: [{ file: 'src/pay.ts', start: 9000, end: 9001, text: '' }] }],
  ])('finds a case that does not fit its tree: %s', async (message, overrides) => {
    const { load } = await frozen(overrides);
    expect((await verifyContents(load())).differences).toEqual([expect.stringContaining(message)]);
  });
});

describe('an archive', () => {
  async function packed() {
    const given = await frozen();
    const path = join(given.folder, 'm.tar');
    await pack(given.load(), path);
    return { ...given, path, bytes: readFileSync(path) };
  }

  it.each([
    ['plain', (bytes: Buffer) => bytes],
    ['gzipped', gzipSync],
  ])('fills an empty cache after the repository is deleted, and packs to the same bytes: %s', async (_form, save) => {
    const { load, tree, path, bytes } = await packed();
    rmSync(tree, { recursive: true });
    useEmptyCache();
    writeFileSync(path, save(bytes));
    // Two files, their list, and the SDK's tarball.
    expect(await unpack(path)).toMatchObject({ entries: 4, manifest: load().manifest.digest });
    expect(await verifyContents(load())).toEqual({ differences: [], unavailable: [] });
    await pack(load(), path);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  it('is refused wherever it is cut short', async () => {
    const { path, bytes } = await packed();
    // The last 1,536 bytes are the padding of the last entry and the two blocks that end every tar file.
    for (let end = 0; end <= bytes.length - 1536; end += 256) {
      writeFileSync(path, bytes.subarray(0, end));
      await expect(unpack(path), `${end} bytes`).rejects.toThrow('cannot unpack');
    }
  });

  it('is refused if a byte of a file differs', async () => {
    const { path, bytes } = await packed();
    flipByte(path, bytes.indexOf('charge.paid'));
    await expect(unpack(path)).rejects.toThrow('its bytes do not match its name');
  });

  it('is not written if a source is gone', async () => {
    const { load, tree, folder } = await frozen();
    rmSync(tree, { recursive: true });
    await useCacheWithSdk();
    await expect(pack(load(), join(folder, 'm.tar'))).rejects.toThrow('acme/shop does not exist');
    expect(existsSync(join(folder, 'm.tar'))).toBe(false);
  });
});
