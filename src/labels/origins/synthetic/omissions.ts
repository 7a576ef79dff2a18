import { effectOf } from '../../../../corpus/model/kinds.js';
import { type Claim, unknown } from '../../../../corpus/sites/claim.js';
import { paramsTypes } from '../../../api/stripe/conventions.js';
import type { Flow } from '../../../sites/flow/flow.js';
import type { Pair } from '../../pair.js';

/**
 * A server refuses a request that lacks a required parameter, however the call is typed. A library's option is required
 * only where its declarations say so: the options may be optional as a whole, `Partial`, or one member of a union.
 */
export function withOmissionsConfirmed({ elements }: Flow, { change, usages, claims }: Pair): readonly Claim[] {
  if (effectOf(change) !== 'required') return claims;
  const isRequest =
    paramsTypes.test(change.element) &&
    usages.some(({ takers }) =>
      takers.some(({ operation }) => elements.client().methods.has(operation.declarations[0])),
    );
  return claims.map((claim) =>
    isRequest || claim.verdict !== 'affected' || claim.evidence.includes('compiler')
      ? claim
      : { ...claim, ...unknown('undecided-use') },
  );
}
