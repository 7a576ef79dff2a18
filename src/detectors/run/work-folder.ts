import { chmodSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmdirSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CorpusError, codeOf, messageOf } from '../../io/errors.js';
import { warn } from '../../io/terminal.js';

/** Inside a repository, tools would obey its .gitignore, and could read its history. */
function isInRepository(folder: string): boolean {
  return existsSync(join(folder, '.git')) || (dirname(folder) !== folder && isInRepository(dirname(folder)));
}

/** A new, empty folder outside every git repository, under a name that says nothing. */
export function makeWorkFolder(): string {
  const next = 'Set TMPDIR to a folder that is outside every git repository and has room.';
  const root = [tmpdir(), '/tmp', '/var/tmp'].find((each) => existsSync(each) && !isInRepository(realpathSync(each)));
  if (!root) throw new CorpusError(`${tmpdir()}: it is missing, or inside a git repository`, next);
  try {
    return mkdtempSync(join(realpathSync(root), 'corpus-'));
  } catch (cause) {
    throw new CorpusError(`${root}: cannot make a case's folder: ${messageOf(cause)}`, next, { cause });
  }
}

export function removeWorkFolder(folder: string): void {
  try {
    remove(folder);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') warn(`${folder}: cannot remove it: ${messageOf(error)}`);
  }
}

/** Unlike `rmSync`, this needs no `stat` for each file, and gets into folders that a detector has locked. */
function remove(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) remove(`${folder}/${entry.name}`);
    else unlinkSync(`${folder}/${entry.name}`);
  }
  rmdirSync(folder);
}
