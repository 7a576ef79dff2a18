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
import { CorpusError, cannotWrite, messageOf } from '../io/errors.js';
import { onExit } from '../io/on-exit.js';
import type { Files } from './seal.js';

/** File managers and file systems leave these in folders. */
const litter = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini', 'lost+found']);

/** The names in a folder, and in its `changes` and `labels` folders: all that a manifest can hold. */
export function listFolder(folder: string): string[] {
  const names = (path: string): string[] => readdirSync(path).filter((name) => !litter.has(name));
  const isInner = (name: string): boolean =>
    ['changes', 'labels'].includes(name) && statSync(join(folder, name)).isDirectory();
  return names(folder)
    .flatMap((name) => (isInner(name) ? names(join(folder, name)).map((inner) => `${name}/${inner}`) : [name]))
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
  try {
    const target = existsSync(path) ? realpathSync(path) : resolve(path);
    const stays = mustStay(target);
    const fresh = temporaryBeside(stays ? join(target, 'new') : target);
    mkdirSync(fresh, { recursive: true });
    await thenRemoving(fresh, async () => {
      await fill(fresh);
      if (stays) swapContents(fresh, target);
      else swap(fresh, target);
    });
  } catch (cause) {
    if (cause instanceof CorpusError) throw cause;
    throw cannotWrite(path, cause);
  }
}

/** Leaves nothing at `temporary` after the work, even if the user interrupts it. */
export async function thenRemoving<T>(temporary: string, work: () => Promise<T>): Promise<T> {
  const remove = (): void => rmSync(temporary, { recursive: true, force: true });
  const callOff = onExit(remove);
  try {
    return await work();
  } finally {
    callOff();
    remove();
  }
}

/** A mounted volume can't be renamed, and renaming the user's own folder would strand their shell. */
function mustStay(folder: string): boolean {
  if (!existsSync(folder)) return false;
  return folder === realpathSync('.') || statSync(folder).dev !== statSync(dirname(folder)).dev;
}

function swap(fresh: string, target: string): void {
  const old = temporaryBeside(target);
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

function swapContents(fresh: string, target: string): void {
  const names = readdirSync(fresh);
  for (const name of names) swap(join(fresh, name), join(target, name));
  const stale = readdirSync(target).filter((name) => !names.includes(name) && !litter.has(name));
  for (const name of stale) rmSync(join(target, name), { recursive: true });
}

export function writeFiles(folder: string, files: Files): void {
  for (const [file, bytes] of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), bytes);
  }
}
