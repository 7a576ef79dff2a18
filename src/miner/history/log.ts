import { append } from '../../../corpus/model/canonical.js';
import { git } from '../../sources/git/command.js';

/** The ids of a file's blobs on each side of a commit. A link or a submodule is no file. */
export interface FileChange {
  readonly path: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
}

export interface Commit {
  readonly id: string;
  readonly parents: readonly string[];
  readonly seconds: number;
  /** The line `author NAME <ADDRESS>`, and then the message. */
  readonly text: string;
  /** Against the first parent, so a merge holds all that its branch did, once. */
  readonly changes: readonly FileChange[];
}

/** What a path holds from the commit with this index on. */
interface Version {
  readonly index: number;
  readonly id: string | undefined;
}

export interface History {
  /** Oldest first. */
  readonly commits: readonly Commit[];
  readonly versions: ReadonlyMap<string, readonly Version[]>;
  idAt(path: string, index: number): string | undefined;
  idsOf(path: string): string[];
}

export const commitText = 'author %an <%ae>%n%B';

/** It reads commits and trees only: rename detection or a diff would fetch blobs one commit at a time. */
export async function readHistory(gitDirectory: string, head: string): Promise<History> {
  const walk = ['--first-parent', '--diff-merges=first-parent', '--root', '--no-show-signature', '--no-color'];
  const output = ['--raw', '--no-renames', '--no-abbrev', '-z', `--format=%H %ct %P%x00${commitText}`];
  const log = await git(gitDirectory, ['log', ...walk, ...output, '--end-of-options', head, '--']);
  return historyOf(parseLog(log).reverse());
}

const fileId = (mode = '', id = ''): string | undefined => (mode.startsWith('100') ? id : undefined);

/** Reads `git log --raw -z`. A path or a message is taken by its position, so nothing in one can pass for a commit. */
export function parseLog(log: Buffer): Commit[] {
  const commits: (Commit & { changes: FileChange[] })[] = [];
  let start = 0;
  const next = (): string => {
    const end = log.indexOf(0, start);
    const field = log.toString('utf8', start, end < 0 ? log.length : end);
    start = end < 0 ? log.length : end + 1;
    return field;
  };
  while (start < log.length) {
    const words = next().trim().split(' ');
    const [first = '', second, beforeId, afterId] = words;
    if (first.startsWith(':')) {
      const change = { path: next(), before: fileId(first.slice(1), beforeId), after: fileId(second, afterId) };
      if (change.before !== change.after) commits.at(-1)?.changes.push(change);
    } else if (first !== '') {
      commits.push({ id: first, seconds: Number(second) || 0, parents: words.slice(2), text: next(), changes: [] });
    }
  }
  return commits;
}

export function historyOf(commits: readonly Commit[]): History {
  const versions = new Map<string, Version[]>();
  for (const [index, { changes }] of commits.entries()) {
    for (const { path, after } of changes) append(versions, path, { index, id: after });
  }
  return {
    commits,
    versions,
    idAt: (path, at) => versions.get(path)?.findLast(({ index }) => index <= at)?.id,
    idsOf: (path) => (versions.get(path) ?? []).flatMap(({ id }) => id ?? []),
  };
}
