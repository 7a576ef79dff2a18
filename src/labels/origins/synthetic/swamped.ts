import { groupBy } from '../../../../corpus/model/canonical.js';
import type { Claim } from '../../../../corpus/sites/claim.js';
import { isOpen } from '../../judge/confirm.js';
import type { Pair } from '../../pair.js';
import { anchorLines } from '../../to-labels.js';
import type { Verified } from './verify.js';

/** So that a pair with one site, or none, may still have a mock and a few namesakes. */
const unknownsAllowed = 4;

/** Whether a pair would be left out even if the compiler confirmed every doubt that it can. It then needs no place in a case. */
export function isBoundToSwamp({ claims }: Pair): boolean {
  const linesOf = (some: readonly Claim[]): number => new Set(some.map((claim) => anchorLines(claim)[0])).size;
  const doubts = claims.filter(({ verdict }) => verdict === 'unknown');
  if (doubts.length <= unknownsAllowed) return false;
  const possible = claims.filter((claim) => claim.verdict === 'affected' || isOpen(claim));
  return linesOf([...doubts, ...possible]) - linesOf(possible) > Math.max(unknownsAllowed, linesOf(possible));
}

/** A finding on an `unknown` label costs nothing, so a pair that has mostly those is left out whole, and counted. */
export function withoutSwamped(verified: Verified): Verified & { readonly swamped: number } {
  const byChange = groupBy(verified.labels, ({ change }) => change);
  const kept = verified.kept.filter(({ change }) => {
    const { affected = [], unknown = [] } = Object.fromEntries(
      groupBy(byChange.get(change.id) ?? [], ({ verdict }) => verdict),
    );
    return unknown.length <= Math.max(unknownsAllowed, affected.length);
  });
  const ids = new Set<string | undefined>(kept.map(({ change }) => change.id));
  return {
    ...verified,
    kept,
    labels: verified.labels.filter(({ change }) => ids.has(change)),
    edits: verified.edits.filter(({ change }) => ids.has(change)),
    swamped: verified.kept.length - kept.length,
  };
}
