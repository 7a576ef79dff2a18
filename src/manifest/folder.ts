import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { compareText } from '../../corpus/model/canonical.js';
import { temporaryBeside } from '../io/atomic.js';
import { CorpusError, messageOf } from '../io/errors.js';
import type { Files } from './seal.js';

/** File managers leave these in any folder that they show. */
const litter = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini']);

/** The names in a folder, and in its `labels` folder: all that a manifest can hold. */
export function listFolder(folder: string): string[] {
  const names = (path: string): string[] => readdirSync(path).filter((name) => !litter.has(name));
  const isLabels = (name: string): boolean => name === 'labels' && statSync(join(folder, name)).isDirectory();
  return names(folder)
    .flatMap((name) => (isLabels(name) ? names(join(folder, name)).map((inner) => `${name}/${inner}`) : [name]))
    .sort(compareText);
}

/** Whatever is not a plain file reads as empty, and so as a difference. */
export function readFolder(folder: string): Files {
  const read = (path: string): Buffer =>
    statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : Buffer.alloc(0);
  try {
    return new Map(listFolder(folder).map((file) => [file, read(join(folder, file))]));
  } catch (cause) {
    throw new CorpusError(`${folder}: cannot read it: ${messageOf(cause)}`, 'Check the path.', { cause });
  }
}

/** Fills a folder beside `path`, and then moves it there, in place of whatever the caller has agreed to replace. */
export async function replaceFolder(path: string, fill: (folder: string) => void | Promise<void>): Promise<void> {
  const target = existsSync(path) ? realpathSync(path) : resolve(path);
  const [fresh, old] = [temporaryBeside(target), temporaryBeside(target)];
  try {
    mkdirSync(fresh, { recursive: true });
    try {
      await fill(fresh);
      swap(fresh, target, old);
    } finally {
      rmSync(fresh, { recursive: true, force: true });
    }
  } catch (cause) {
    if (cause instanceof CorpusError) throw cause;
    throw new CorpusError(`${path}: cannot write: ${messageOf(cause)}`, 'Check the path and the free space.', {
      cause,
    });
  }
}

function swap(fresh: string, target: string, old: string): void {
  const replaces = existsSync(target);
  if (replaces) renameSync(target, old);
  try {
    renameSync(fresh, target);
  } catch (error) {
    if (replaces) renameSync(old, target);
    throw error;
  }
  rmSync(old, { recursive: true, force: true });
}

export function writeFiles(folder: string, files: Files): void {
  for (const [file, bytes] of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), bytes);
  }
}
