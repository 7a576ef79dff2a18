import { groupBy } from '../../../../corpus/model/canonical.js';
import { type Change, nameOf } from '../../../../corpus/model/change.js';
import { escapeRegExp } from '../../../../corpus/model/escape-regexp.js';
import { takesName } from '../../../../corpus/model/kinds.js';
import type { Label } from '../../../../corpus/model/label.js';
import type { Rewritten } from './rewritten-lines.js';

/**
 * Adds what an isolated migration shows. A line that it changed for no reason that we can name becomes `unknown`,
 * under the change `rest`.
 */
export function withRepairs(
  labels: readonly Label[],
  changes: readonly Change[],
  rest: Change,
  rewrittenIn: ReadonlyMap<string, ReadonlyMap<number, Rewritten>>,
): Label[] {
  const byId = new Map(changes.map((change) => [change.id, change]));
  const byFile = groupBy(labels, ({ file }) => file);
  for (const [file, rewritten] of rewrittenIn) {
    const labelled = byFile.get(file) ?? [];
    const affected = new Set(labelled.flatMap(({ verdict, line }) => (verdict === 'affected' ? line : [])));
    const own = labelled.flatMap((label) => {
      const line = rewritten.get(label.line);
      // A site on the line is reason enough for the edit, which then settles no doubt about another.
      const isExplained = label.verdict === 'unknown' && affected.has(label.line);
      return line && !isExplained ? repaired(label, byId.get(label.change) ?? rest, line) : label;
    });
    const explained = new Set(own.map(({ line }) => line));
    const others = [...rewritten.keys()].filter((line) => !explained.has(line));
    const unexplained = {
      change: rest.id,
      file,
      column: 1,
      verdict: 'unknown',
      reason: 'unexplained-repair',
      rung: 'resolved',
    } as const;
    byFile.set(file, [
      ...own,
      ...others.map((line): Label => ({ ...unexplained, line, evidence: ['repair'], calls: [] })),
    ]);
  }
  return [...byFile.values()].flat();
}

/** What a label on a rewritten line becomes. A negative there is in doubt, and is dropped. */
function repaired(label: Label, change: Change, line: Rewritten): Label[] {
  const { reason, follows: _follows, ...rest } = label;
  if (label.verdict === 'unaffected') return [];
  const evidence = [...label.evidence, 'repair' as const];
  if (label.verdict === 'affected') return [{ ...label, evidence }];
  const mayBeUse = reason === 'untyped-data' || reason === 'undecided-use' || reason === 'mock-or-copy';
  const isLostName = reason === 'follow-on' && label.evidence.some((kind) => kind !== 'compiler');
  const isRepaired = isLostName
    ? isNameReplaced(label, line)
    : reason === 'unawaited'
      ? isNowAwaited(label, line)
      : mayBeUse && takesName(change) && (isReadRepaired(nameOf(change.element), line) || isKeyRepaired(label, line));
  const isSilent = !isLostName && !evidence.includes('compiler');
  return [isRepaired ? { ...rest, verdict: 'affected', evidence, ...(isSilent && { silent: true }) } : label];
}

const nameAt = ({ column }: Label, { text }: Rewritten): string | undefined =>
  /^[\w$]+/.exec(text.slice(column - 1))?.[0];

/** A name of the package's went with a broken site, as the key of a removed method does, and its successor is spelled otherwise. */
function isNameReplaced(label: Label, line: Rewritten): boolean {
  const name = nameAt(label, line);
  return name !== undefined && line.replacement !== '' && !line.replacement.split(/[^\w$]+/).includes(name);
}

/** An untyped object had the removed name for a key, and the migration put another key in its place. */
const isKeyRepaired = (label: Label, line: Rewritten): boolean =>
  /^[\w$]+\s*:/.test(line.text.slice(label.column - 1)) &&
  /\w\s*:/.test(line.replacement) &&
  isNameReplaced(label, line);

/** The migration waits for a call that became async, so the code did depend on its effect. */
function isNowAwaited(label: Label, line: Rewritten): boolean {
  const awaited = Array.from(line.replacement.matchAll(/\bawait\s+([\w$.?\s]+)[(<]/g), ([, callee = '']) => callee);
  return awaited.some((callee) => callee.split('.').at(-1)?.trim() === nameAt(label, line));
}

/** Untyped code read the removed name, and the migration put another read in its place. Deleted code shows nothing. */
function isReadRepaired(name: string, { text, replacement }: Rewritten): boolean {
  const plain = (code: string): string => code.replace(/\s+|\?(?=\.)|!(?=\.)/g, '');
  const reads =
    plain(text.replace(/(?<=\w)\s+(?=\w)/g, ';')).match(
      new RegExp(`[\\w$]*[)\\]]*\\.${escapeRegExp(name)}(?![\\w$])`, 'g'),
    ) ?? [];
  return replacement !== '' && reads.some((read) => !plain(replacement).includes(read));
}
