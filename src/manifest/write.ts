import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CorpusError } from '../io/errors.js';
import { listFolder, replaceFolder, writeFiles } from './folder.js';
import { type ManifestContent, renderManifest } from './render.js';
import { digestFile } from './seal.js';

const ownFile =
  /^(?:\.gitattributes|digest\.txt|(?:manifest|shard)\.json|(?:sources|cases|changes|edits|traces|installs|packages|exclusions|outcomes)\.jsonl|labels\/[a-z0-9-]+-[0-9a-f]{8}\.tsv|changes\/[a-z0-9-]+-[0-9a-f]{8}\.jsonl)$/;

/** Refuses a path unless all that would be lost there is an earlier output of `freeze`. */
export function checkReplaceable(path: string): void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return;
  const next = 'Choose a new folder with --out. Nothing was changed.';
  if (!found.isDirectory()) throw new CorpusError(`${path}: it is a file, and a manifest is a folder`, next);
  const files = listFolder(path);
  const sealed = files.includes(digestFile) && readFileSync(join(path, digestFile), 'latin1').startsWith('sha256:');
  const foreign = files.find((file) => !sealed || !ownFile.test(file));
  if (foreign) throw new CorpusError(`${path}: it holds ${foreign}, which is no part of a manifest`, next);
}

/** Writes a manifest whole or not at all, and gives its digest. */
export async function writeManifest(content: ManifestContent, path: string): Promise<string> {
  const { digest, files } = renderManifest(content);
  checkReplaceable(path);
  await replaceFolder(path, (folder) => writeFiles(folder, files));
  return digest;
}
