import { ts } from 'ts-morph';
import { mayBeAbsent } from '../../../../corpus/model/kinds.js';
import type { Claim } from '../../../../corpus/sites/claim.js';
import { nodeAt } from '../../../../corpus/sites/syntax.js';
import type { Pair } from '../../pair.js';

/** A mock that gives a property a value is still right when the property may be absent. A copy of the type may not be. */
export function withCompatibleMocks(pair: Pair): Pair {
  if (!mayBeAbsent(pair.change)) return pair;
  const isKey = ({ file, start, end, reason }: Claim): boolean => {
    const node = reason === 'mock-or-copy' ? nodeAt(file, start, end) : undefined;
    return node !== undefined && ts.isPropertyAssignment(node.parent) && node.parent.name === node;
  };
  return {
    ...pair,
    claims: pair.claims.map(
      (claim): Claim =>
        isKey(claim)
          ? { ...claim, verdict: 'unaffected', reason: 'compatible-use', evidence: [claim.site?.evidence ?? 'flow'] }
          : claim,
    ),
  };
}
