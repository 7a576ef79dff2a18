import { groupBy, sortBy } from '../../corpus/model/canonical.js';
import type { Change } from '../../corpus/model/change.js';
import type { CallAnchor, Label } from '../../corpus/model/label.js';
import { seeded } from '../../corpus/model/random.js';
import { evidenceKinds, rungs } from '../../corpus/model/vocabulary.js';
import { type Claim, calleeName } from '../../corpus/sites/claim.js';
import { positionAt, positionOf, treeRoot } from '../../corpus/sites/position.js';
import type { CallNode } from '../../corpus/sites/site.js';

/** A helper that many calls feed would otherwise have anchors all over the tree. */
const maxCalls = 8;

/** An unlisted negative is a false positive all the same, so a pair lists only a sample of a common name's. */
const negativesListed = (affected: number): number => Math.max(8, 2 * affected);

function anchorOf(call: CallNode): CallAnchor {
  const { file, line } = positionOf(call);
  return { file, line, calleeLine: positionOf(calleeName(call)).line };
}

export const lineOf = ({ file, start }: Pick<Claim, 'file' | 'start'>): string =>
  `${file.fileName}:${positionAt(file, start).line}`;

/** `fileName:line` of each anchor, the claim's own line first. */
export function anchorLines(claim: Claim): string[] {
  const ofCalls = claim.calls
    .map(anchorOf)
    .flatMap((call) => [call.line, call.calleeLine].map((line) => `${treeRoot}${call.file}:${line}`));
  return [lineOf(claim), ...ofCalls];
}

const precedence = ['affected', 'unknown', 'unaffected'];

/** A change's labels, one for each line, since a finding names no more than that. */
export function toLabels(change: Change, claims: readonly Claim[]): Label[] {
  const anchored = new Set(claims.filter(({ verdict }) => verdict !== 'unaffected').flatMap(anchorLines));
  const kept = claims.filter((claim) => claim.verdict !== 'unaffected' || !anchored.has(lineOf(claim)));
  const labels = [...groupBy(kept, lineOf).values()].flatMap((own) => labelOf(change, own));

  const negatives = seeded(change.id).shuffle(labels.filter(({ verdict }) => verdict === 'unaffected'));
  const isLexical = ({ reason }: Label): boolean => reason === 'comment' || reason === 'string';
  const ranked = sortBy(negatives, (label) => (label.carrier ? 0 : isLexical(label) ? 2 : 1));
  const written = negatives.filter(({ carrier }) => carrier).length;
  const unlisted = new Set(
    ranked.slice(written + negativesListed(labels.filter(({ verdict }) => verdict === 'affected').length)),
  );
  return sortBy(
    labels.filter((label) => !unlisted.has(label)),
    ({ file }) => file,
    ({ line }) => line,
  );
}

const lineKey = ({ file, line }: Pick<Label, 'file' | 'line'>): string => `${file}:${line}`;

function labelOf(change: Change, onLine: readonly Claim[]): Label[] {
  const [first] = sortBy(
    onLine,
    ({ verdict }) => precedence.indexOf(verdict),
    ({ carrier }) => (carrier ? 0 : 1),
    ({ rung }) => rungs.indexOf(rung),
    ({ start }) => start,
  );
  if (!first) return [];
  const { verdict, reason, rung, follows, carrier } = first;
  const alike = onLine.filter((claim) => claim.verdict === verdict);
  // Whatever the compiler objects to on the line, a tool that reports its errors meets this label.
  const evidence = onLine.flatMap((claim) =>
    claim.evidence.filter((kind) => kind === 'compiler' || alike.includes(claim)),
  );
  const place = positionAt(first.file, first.start);
  const calls = sortBy(
    [...new Set(alike.flatMap((claim) => claim.calls))].map(anchorOf),
    ({ file }) => (file === place.file ? '' : file),
    ({ line }) => line,
    ({ calleeLine }) => calleeLine,
  );
  const taken = new Set([place, ...calls].map(lineKey));
  const others = [
    ...groupBy(
      alike.flatMap(({ anchors = [] }) => anchors.map(positionOf)),
      lineKey,
    ),
  ]
    .flatMap(([key, [own]]) => (own && !taken.has(key) ? own : []))
    .map(({ file, line }): CallAnchor => ({ file, line, calleeLine: line }));
  const cause = follows && positionAt(follows.file, follows.start);
  return [
    {
      change: change.id,
      ...place,
      verdict,
      rung,
      evidence: evidenceKinds.filter((kind) => evidence.includes(kind)),
      ...(alike.every(({ silent }) => silent) && !evidence.includes('compiler') && { silent: true }),
      calls: [...calls.slice(0, maxCalls), ...others],
      ...(reason && { reason }),
      ...(cause && { follows: { file: cause.file, line: cause.line } }),
      ...(carrier && { carrier }),
    },
  ];
}
