import { diffArrays } from 'diff';
import type { Tree } from '../../../corpus/model/tree.js';
import { textAt } from '../../sources/tree-text.js';

/** A line of the source that a migration changed or removed. */
export interface Rewritten {
  readonly text: string;
  /** What stands in the place of it and of its changed neighbours. */
  readonly replacement: string;
}

/** Past this many differing lines a file was rewritten, and a line diff would take minutes to say so. */
const maxEditLength = 4000;

/**
 * By the source's own line numbers. The source may be older than the migration's parent, so only lines that came
 * through unchanged count. Indentation and line endings are no change. Undefined if the file was rewritten.
 */
export function rewrittenLines(
  file: string,
  source: Tree,
  parent: Tree,
  migrated: Tree,
): Map<number, Rewritten> | undefined {
  const linesOf = (tree: Tree): string[] =>
    textAt(tree, file)
      .split('\n')
      .map((line) => line.trim());
  const kept = diffArrays(linesOf(source), linesOf(parent), { maxEditLength });
  const edits = diffArrays(linesOf(parent), linesOf(migrated), { maxEditLength });
  if (!kept || !edits) return undefined;

  const lineInSource: (number | undefined)[] = [];
  let line = 0;
  for (const { added, removed, value } of kept) {
    for (const _text of value) {
      if (!added) line++;
      if (!removed) lineInSource.push(added ? undefined : line);
    }
  }

  const rewritten = new Map<number, Rewritten>();
  let index = 0;
  for (const [at, { added, removed, value }] of edits.entries()) {
    if (added) continue;
    const next = edits[at + 1];
    const replacement = next?.added ? next.value.join('\n') : '';
    for (const text of value) {
      const own = lineInSource[index++];
      if (removed && own !== undefined && text !== '') rewritten.set(own, { text, replacement });
    }
  }
  return rewritten;
}
