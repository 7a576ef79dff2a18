import { posix } from 'node:path';
import semver from 'semver';
import { readBun } from './bun.js';
import { readDeno } from './deno.js';
import type { Dependency, Reader } from './dependency.js';
import { readNpm } from './npm.js';
import { readPnpm } from './pnpm.js';
import { readYarn } from './yarn.js';

export interface Lockfile {
  /** The exact registry version that a package gets. A link, a git URL or another package under its name has none. */
  versionOf(dependency: Dependency): string | undefined;
}

/** Where a folder has several, the earlier is believed: a stray package-lock.json is the usual leftover. */
const readers = new Map<string, Reader>([
  ['pnpm-lock.yaml', readPnpm],
  ['bun.lock', readBun],
  ['yarn.lock', readYarn],
  ['npm-shrinkwrap.json', readNpm],
  ['package-lock.json', readNpm],
  ['deno.lock', readDeno],
]);

export const lockfileNames: readonly string[] = [...readers.keys()];

/** Undefined for a file that isn't a lockfile, by its name or its text. It never throws. */
export function readLockfile(path: string, text: string): Lockfile | undefined {
  const lookUp = readers.get(posix.basename(path))?.(text.replace(/^\uFEFF/, ''));
  return lookUp && { versionOf: (dependency) => semver.valid(lookUp(dependency)) ?? undefined };
}
