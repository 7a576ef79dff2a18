import { createHash } from 'node:crypto';
import { readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, vi } from 'vitest';
import type { Source } from '../../corpus/model/manifest.js';
import type { Tree } from '../../corpus/model/tree.js';
import type { Fetched } from '../../src/sources/source.js';
import { scratch } from '../support/scratch.js';

export const emptyCache = () => vi.stubEnv('CORPUS_CACHE', scratch());

/** Each test gets an empty cache, these variables, and no warnings on the terminal. */
export function isolate(env: Record<string, string>) {
  beforeEach(() => {
    emptyCache();
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });
}

export const textsOf = (tree: Tree) => Object.fromEntries(tree.paths.map((path) => [path, `${tree.read(path)}`]));

export function frozen({ name, pin, directory, content, licence, omitted }: Fetched): Source {
  const sdk = { name: 'sdk', version: '1.0.0', integrity: '', from: 'recipe' } as const;
  return { id: name, name, pin, directory, content, licence, omitted: [...omitted], sdk };
}

/** Changes one bit of the cached file with this content. With `isSly`, its time is put back too. */
export function damage(content: string | Buffer, isSly = false) {
  const id = createHash('sha256').update(content).digest('hex');
  const path = join(process.env.CORPUS_CACHE!, 'v1/objects', id.slice(0, 2), id.slice(2));
  const { atime, mtime } = statSync(path);
  const bytes = readFileSync(path);
  bytes[0]! ^= 1;
  writeFileSync(path, bytes);
  if (isSly) utimesSync(path, atime, mtime);
}
