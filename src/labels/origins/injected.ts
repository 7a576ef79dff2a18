import type { ExcludedPairs } from '../../../corpus/model/manifest.js';
import { positionOf } from '../../../corpus/sites/position.js';
import { otlpTrace, type TracedCall } from '../../api/stripe/wire-trace.js';
import type { SiteIndex } from '../../sites/site-index.js';
import type { DraftCase, Drafts, Subject } from '../subject.js';
import { withDoubtsSettled } from './injected/constructed.js';
import { busyChanges, dealCases } from './injected/deal.js';
import { excludeInto } from './injected/exclusions.js';
import type { Located } from './injected/locate.js';
import { plant } from './injected/plant.js';
import { claimer } from './synthetic/claimer.js';
import { withoutSwamped } from './synthetic/swamped.js';
import { verifier } from './synthetic/verify.js';

/** Real code with dependences and decoys that we wrote into it. Its cases share one tree, and differ in their changes. */
export function injectedCases(subject: Subject, original: SiteIndex): Drafts {
  const { limits } = subject;
  const random = subject.random.fork('injected');
  const excluded: ExcludedPairs[] = [];
  const exclude = excludeInto(excluded);
  // Two cases' worth lets each twin have its turn. Beyond three, a field comes back with another kind of change.
  const wanted = busyChanges(limits) * (limits.cases > 2 ? 3 : 2);
  const planted = plant(subject, original, wanted, random, exclude);
  if (!planted) return { cases: [], excluded };

  const insertions = planted.twins.flat();
  const traced = insertions.flatMap(tracedCall);
  const claimed = claimer(planted.index, (pair) => ({ ...pair, claims: withDoubtsSettled(pair, insertions) }));
  const dealt = dealCases(planted, claimed, limits, random.fork('cases'), exclude);
  const verified = verifier(planted.index, claimed)(dealt).map(withoutSwamped);
  const cases = verified.flatMap(({ kept, contradicted, swamped, labels, edits }): DraftCase[] => {
    exclude('mostly-unknown', swamped);
    for (const { change } of contradicted) exclude('oracle-contradicts', 1, `${change.kind} ${change.element}`);
    if (kept.length === 0) return [];
    return [
      {
        origin: 'injected',
        changes: kept.map(({ change }) => change),
        edits: [...planted.edits],
        after: { kind: 'edited', edits: [...edits] },
        ...(traced.length > 0 && { trace: otlpTrace(traced) }),
        partial: false,
        labels: [...labels],
      },
    ];
  });
  return { cases, excluded };
}

/** The trace is the same for every case of the tree, so it holds the decoys of each. */
function tracedCall({ carrier, call, witness, operation }: Located): TracedCall[] {
  if (carrier.rung !== 'observed' || !call || !witness) return [];
  const { file, line } = positionOf(call);
  return [{ file, line, method: operation.element, ...witness }];
}
