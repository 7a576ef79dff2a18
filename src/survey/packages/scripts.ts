import { memo } from '../../../corpus/model/memo.js';
import { isOwnCode } from '../../sources/file-kinds.js';
import type { Commit } from '../history/log.js';
import type { Graph } from './graph.js';
import { isUnder } from './moves.js';

/** Counts the scripts that a folder held before a commit. It adds up the log's changes, so git reads no tree again. */
export function scriptCounter({ parentOf }: Graph): (commit: Commit, folder: string) => number {
  const addedOrRemoved = memo(({ changes }: Commit) =>
    changes.filter(({ path, before, after }) => !(before && after) && isOwnCode(path)),
  );
  const countsIn = memo((_folder: string) => new Map<Commit | undefined, number>());
  return (commit, folder) => {
    const known = countsIn(folder);
    const parent = parentOf(commit);
    let [base, count] = [parent, 0];
    for (; base && !known.has(base); base = parentOf(base))
      for (const { path, after } of addedOrRemoved(base)) if (isUnder(folder, path)) count += after ? 1 : -1;
    count += known.get(base) ?? 0;
    known.set(parent, count);
    return count;
  };
}
