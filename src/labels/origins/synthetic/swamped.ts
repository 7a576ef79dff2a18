import { groupBy } from '../../../../corpus/model/canonical.js';
import type { Claim } from '../../../../corpus/sites/claim.js';
import { isOpen } from '../../judge/confirm.js';
import type { Pair } from '../../pair.js';
import { lineOf } from '../../to-labels.js';
import type { Verified } from './verify.js';

/** So that a pair with one site, or none, may still have a mock and a few namesakes. */
const unknownsAllowed = 4;

/** A finding on an `unknown` label costs nothing, so a pair that has mostly those is left out whole, and counted. */
const isSwamping = (unknown: number, affected: number): boolean => unknown > Math.max(unknownsAllowed, affected);

/** Whether a pair's own claims swamp it, even if the compiler confirms each open one. Like labels, they count by line. */
export function isHopeless({ claims }: Pair): boolean {
  const linesOf = (some: readonly Claim[]): string[] => [...new Set(some.map(lineOf))];
  const hoped = linesOf(claims.filter((claim) => claim.verdict === 'affected' || isOpen(claim)));
  const unknown = linesOf(claims.filter(({ verdict }) => verdict === 'unknown'));
  return isSwamping(unknown.filter((line) => !hoped.includes(line)).length, hoped.length);
}

export function withoutSwamped(verified: Verified): Verified & { readonly swamped: number } {
  const byChange = groupBy(verified.labels, ({ change }) => change);
  const kept = verified.kept.filter(({ change }) => {
    const { affected = [], unknown = [] } = Object.fromEntries(
      groupBy(byChange.get(change.id) ?? [], ({ verdict }) => verdict),
    );
    return !isSwamping(unknown.length, affected.length);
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
