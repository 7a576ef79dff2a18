import { groupBy } from '../../../../corpus/model/canonical.js';
import { isOpen } from '../../judge/confirm.js';
import type { Pair } from '../../pair.js';
import type { Verified } from './verify.js';

/** So that a pair with one site, or none, may still have a mock and a few namesakes. */
const unknownsAllowed = 4;

/** A finding on an `unknown` label costs nothing, so a pair that has mostly those is left out whole, and counted. */
const isSwamping = (unknown: number, affected: number): boolean => unknown > Math.max(unknownsAllowed, affected);

/** Whether a pair is swamped even if the compiler confirms each open claim. Another pair can then have its place. */
export function isHopeless({ claims }: Pair): boolean {
  const lasting = claims.filter((claim) => claim.verdict === 'unknown' && !isOpen(claim));
  return isSwamping(lasting.length, claims.filter((claim) => claim.verdict === 'affected' || isOpen(claim)).length);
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
