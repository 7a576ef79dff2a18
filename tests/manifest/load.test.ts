import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CorpusError } from '../../src/io/errors.js';
import { ManifestDiffers } from '../../src/manifest/differs.js';
import { listFolder } from '../../src/manifest/folder.js';
import { loadManifest } from '../../src/manifest/load.js';
import { parseManifest } from '../../src/manifest/parse.js';
import { renderManifest } from '../../src/manifest/render.js';
import { differences, seal } from '../../src/manifest/seal.js';
import { writeManifest } from '../../src/manifest/write.js';
import { sampleManifest } from '../support/sample-manifest.js';
import { scratch } from '../support/scratch.js';

async function written(): Promise<string> {
  const folder = join(scratch(), 'm');
  await writeManifest(sampleManifest, folder);
  return folder;
}

const rewrite = (path: string, change: (text: string) => string) =>
  writeFileSync(path, change(readFileSync(path, 'utf8')));

describe('a manifest on disk', () => {
  it('loads as it was written', async () => {
    const { digest, ...content } = loadManifest(await written()).manifest;
    expect(content).toEqual({ ...sampleManifest, version: 2 });
    expect(digest).toMatch(/^sha256:[0-9a-f]{64}$/);
  });

  // Users' baselines name these digests, so a correction is a new manifest.
  it.each([
    ['starter', 'sha256:0be34dbab5bd22d4f04c43a8f49bece7f758014b04f06c1794b737b9459dddbf'],
    ['v1', 'sha256:0feedd9932bca2c0617cc286789618671eb19195cfe24dcb94b2a3ae1d5b89fb'],
  ])('opens the released %s by name, unchanged', (name, digest) => {
    expect(loadManifest(name).manifest.digest).toBe(digest);
  });

  it('opens a stored manifest of format version 1 whole', () => {
    const { digest: _digest, ...content } = loadManifest('tests/fixtures/manifest-v1').manifest;
    expect(content).toEqual({ ...sampleManifest, version: 1 });
  });

  it('has the same bytes whatever the order of its parts', () => {
    const { sources, cases, exclusions } = sampleManifest;
    const reversed = {
      ...sampleManifest,
      sources: sources.toReversed(),
      exclusions: exclusions.toReversed(),
      cases: cases.toReversed().map((c) => ({ ...c, changes: c.changes.toReversed(), labels: c.labels.toReversed() })),
    };
    expect(renderManifest(reversed).files).toEqual(renderManifest(sampleManifest).files);
  });

  it('writes a shared change, edit, trace and site once', () => {
    const text = [...renderManifest(sampleManifest).files.values()].join('');
    for (const shared of ['Charge.amount', 'second', 'resourceSpans', 'comment']) {
      expect(text.split(shared), shared).toHaveLength(2);
    }
  });

  it("names a case's changes by their lines in its package's file", () => {
    const [source, other] = sampleManifest.sources;
    const [first, second, third] = sampleManifest.cases;
    const changes = [...'abcdef'].map((name) => ({ ...first!.changes[1]!, id: name, element: `Charge.${name}` }));
    const having = (names: string) => ({ labels: [], changes: changes.filter(({ id }) => names.includes(id)) });
    const content = {
      ...sampleManifest,
      sources: [source!, { ...other!, sdk: { ...other!.sdk, name: '@other/sdk' } }],
      cases: [
        { ...first!, ...having('abcef') },
        { ...second!, ...having('bd') },
        { ...third!, ...having('f') },
      ],
    };
    const { files } = renderManifest(content);
    expect(String(files.get('cases.jsonl')).match(/(?<="changeLines":")[^"]*/g)).toEqual(['1-3 5-6', '2 4', '1']);
    expect([...files.keys()].filter((file) => file.startsWith('changes'))).toEqual([
      expect.stringMatching(/^changes\/acme-/),
      expect.stringMatching(/^changes\/other-sdk-/),
    ]);
    expect(parseManifest(files, 'm').cases).toEqual(content.cases);
  });

  it('still writes format version 1, for the shards of that version', () => {
    const { digest } = loadManifest('tests/fixtures/manifest-v1').manifest;
    expect(renderManifest({ ...sampleManifest, version: 1 }).digest).toBe(digest);
  });

  it('keeps two changes apart that share an id', () => {
    const [first, second, third] = sampleManifest.cases;
    const other = { ...second!, changes: [{ ...second!.changes[0]!, element: 'Refund.status' }] };
    const { files } = renderManifest({ ...sampleManifest, cases: [first!, other, third!] });
    const { cases } = parseManifest(files, 'm');
    expect(cases[0]!.changes[1]!.element).toBe('Charge.status');
    expect(cases[1]).toEqual(other);
  });

  it('gives a subset its own sources, cases, exclusions and digest', async () => {
    const folder = await written();
    const { manifest } = loadManifest(`${folder}:quick`);
    expect(manifest.cases.map(({ id }) => id)).toEqual(['case00000001', 'case00000002']);
    expect(manifest.sources.map(({ name }) => name)).toEqual(['acme/shop']);
    expect(manifest.exclusions.map(({ reason }) => reason)).toEqual(['over-budget']);
    expect(manifest.digest).not.toBe(loadManifest(folder).manifest.digest);
    expect(() => loadManifest(`${folder}:quik`)).toThrow('has no subset "quik"');
  });
});

describe('a damaged manifest', () => {
  it('is caught whichever byte changes, at the line of that byte', () => {
    const { files } = renderManifest(sampleManifest);
    for (const [file, bytes] of files) {
      for (let at = 0; at < bytes.length; at += 3) {
        const changed = Buffer.from(bytes);
        changed[at]! ^= 1;
        const line = bytes.subarray(0, at).toString().split('\n').length;
        const where = bytes[at] === 10 ? { file } : { file, line };
        expect(differences(new Map([...files, [file, changed]]))).toMatchObject([where]);
      }
    }
  });

  it('names a removed line and an added one', async () => {
    const [shorter, longer] = [await written(), await written()];
    rewrite(join(shorter, 'cases.jsonl'), (text) => text.split('\n').toSpliced(1, 1).join('\n'));
    rewrite(join(longer, 'cases.jsonl'), (text) => text.split('\n').toSpliced(2, 0, '{}').join('\n'));
    expect(() => loadManifest(shorter)).toThrow('cases.jsonl:2: it differs from what was frozen (it has 2 lines');
    expect(() => loadManifest(longer)).toThrow('cases.jsonl:3: it differs');
  });

  it('names a missing file and an extra one, and overlooks litter', async () => {
    const folder = await written();
    writeFileSync(join(folder, '.DS_Store'), 'x');
    rmSync(join(folder, '.gitattributes'));
    expect(loadManifest(folder).manifest.name).toBe('sample');
    rmSync(join(folder, 'edits.jsonl'));
    writeFileSync(join(folder, 'labels/more.tsv'), 'x');
    expect(() => loadManifest(folder)).toThrow(/edits.jsonl: it is missing\n.*more.tsv: it is no part/);
  });

  it('blames line endings after a CRLF checkout', async () => {
    const folder = await written();
    for (const file of listFolder(folder)) rewrite(join(folder, file), (text) => text.replaceAll('\n', '\r\n'));
    expect(() => loadManifest(folder)).toThrow('changed to CRLF');
  });

  it('is told from a newer format', () => {
    const { files } = seal(new Map([['manifest.json', Buffer.from('{ "version": 3 }\n')]]));
    const folder = scratch(Object.fromEntries(files));
    expect(() => loadManifest(folder)).toThrow('version 3, newer than');
    expect(() => loadManifest(folder)).not.toThrow(ManifestDiffers);
  });

  it('never crashes the parser, even under a valid seal', () => {
    const files = [...renderManifest(sampleManifest).files];
    const junk = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\t', '\n', '"', '0', '-', 'null', '[]', ' '));
    const damage = fc.tuple(fc.constantFrom(...files), fc.nat(), fc.nat(40), junk);
    const parses = fc.property(damage, ([[file, bytes], offset, length, text]) => {
      const at = offset % bytes.length;
      const changed = Buffer.concat([bytes.subarray(0, at), Buffer.from(text), bytes.subarray(at + length)]);
      try {
        JSON.stringify(parseManifest(new Map([...files, [file, changed]]), 'm'));
      } catch (error) {
        expect(error).toBeInstanceOf(CorpusError);
        expect((error as Error).message).toMatch(/^m\/\S+(:\d+)?: /);
      }
    });
    fc.assert(parses, { seed: 1, numRuns: 1500 });
  });
});

describe('writing a manifest', () => {
  it('replaces an earlier manifest, and leaves nothing of it', async () => {
    const folder = await written();
    await writeManifest({ ...sampleManifest, sources: [], cases: [] }, folder);
    expect(loadManifest(folder).manifest.cases).toEqual([]);
    expect(readdirSync(join(folder, '..'))).toEqual(['m']);
  });

  it('refuses a folder that holds anything else', async () => {
    const app = scratch({ 'manifest.json': '{"name":"my web app"}' });
    await expect(writeManifest(sampleManifest, app)).rejects.toThrow('no part of a manifest');
    expect(readFileSync(join(app, 'manifest.json'), 'utf8')).toBe('{"name":"my web app"}');

    const mixed = scratch();
    cpSync(await written(), mixed, { recursive: true });
    mkdirSync(join(mixed, 'notes'));
    await expect(writeManifest(sampleManifest, mixed)).rejects.toThrow('it holds notes');
  });
});
