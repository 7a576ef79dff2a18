import type { ExcludedPairs } from '../../../corpus/model/manifest.js';
import type { PairExclusion } from '../../../corpus/model/vocabulary.js';
import { mutators } from '../../../mutators/contract/mutators.js';
import type { SiteIndex } from '../../sites/site-index.js';
import { targetsIn } from '../../sites/targets.js';
import type { DraftCase, Drafts, Subject } from '../subject.js';
import { isIdle, planCases } from './contract/plan.js';
import { type Claimer, claimer } from './synthetic/claimer.js';
import { type Proposal, propose } from './synthetic/proposal.js';
import { isHopeless, withoutSwamped } from './synthetic/swamped.js';
import { verifier } from './synthetic/verify.js';

/** How changes are made and confirmed. For raw HTTP they are made in a description, and no compiler sees them. */
interface Making {
  readonly propose: typeof propose;
  readonly claimed: Claimer;
  readonly verify: ReturnType<typeof verifier>;
}

function compiled(index: SiteIndex): Making {
  const claimed = claimer(index);
  return { propose, claimed, verify: verifier(index, claimed) };
}

/** Real, untouched code, against declarations that we mutate on the elements it uses. */
export function contractCases({ limits, random: stream }: Subject, index: SiteIndex, making = compiled(index)): Drafts {
  const random = stream.fork('contract');
  const { proposals, immutable } = proposalsFor(index, limits.cases * limits.changes, random, making.propose);
  const hasNoHope = (proposal: Proposal): boolean => isHopeless(making.claimed(proposal));
  const plan = planCases(proposals, hasNoHope, index.calls.length, limits, random.fork('plan'));
  const verified = making.verify(plan.cases).map(withoutSwamped);

  const cases = verified
    .filter(({ kept }) => kept.length > 0)
    .map(
      ({ kept, labels, edits }): DraftCase => ({
        origin: 'contract',
        changes: kept.map(({ change }) => change),
        edits: [],
        after: { kind: 'edited', edits: [...edits] },
        partial: false,
        labels: [...labels],
      }),
    );
  const counted = (reason: PairExclusion, count: number, detail?: string): ExcludedPairs[] =>
    count > 0 ? [{ origin: 'contract', reason, count, ...(detail && { detail }) }] : [];
  const excluded = [
    ...counted('not-mutable', immutable),
    ...counted('over-budget', plan.overBudget, plan.whyNone),
    ...counted('overlaps', plan.overlapping),
    ...counted(
      'mostly-unknown',
      verified.reduce((sum, { swamped }) => sum + swamped, plan.hopeless),
    ),
    ...verified
      .flatMap(({ contradicted }) => contradicted)
      .flatMap(({ change }) => counted('oracle-contradicts', 1, `${change.kind} ${change.element}`)),
  ];
  return { cases, excluded };
}

/** Every change that each used element can take, and one each for a sample of their unused neighbours. */
function proposalsFor(
  index: SiteIndex,
  room: number,
  random: Subject['random'],
  make: Making['propose'],
): { proposals: Proposal[]; immutable: number } {
  const targets = targetsIn(index);
  const used = new Set(index.sites.filter(({ certain }) => certain).map(({ element }) => element));
  const changeable = [...used].filter((element) => index.usageOf(element).role !== 'other');
  const byElement = changeable.map((element) =>
    mutators.flatMap((mutator) => make(targets, element, mutator, random) ?? []),
  );

  const neighbours = new Set([
    ...changeable.flatMap(targets.siblingsOf),
    ...index.calls.flatMap(({ accepted }) => [...accepted.keys()]),
  ]);
  const draw = random.fork('neighbours');
  const unused = draw.shuffle([...neighbours].filter((element) => !used.has(element))).slice(0, room / 2);
  const beside = unused.flatMap((element) => {
    const possible = mutators.flatMap((mutator) => make(targets, element, mutator, random) ?? []);
    return draw.pick(possible) ?? [];
  });
  return {
    proposals: [...byElement.flat().filter((proposal) => !isIdle(proposal) || proposal.claims.length > 0), ...beside],
    immutable: byElement.filter(({ length }) => length === 0).length,
  };
}
