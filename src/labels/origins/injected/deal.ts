import { sortBy } from '../../../../corpus/model/canonical.js';
import { memo } from '../../../../corpus/model/memo.js';
import type { Random } from '../../../../corpus/model/random.js';
import type { Limits } from '../../../../corpus/model/recipe.js';
import type { SyntheticKind } from '../../../../corpus/model/vocabulary.js';
import { mutators } from '../../../../mutators/contract/mutators.js';
import { nameKinds, typeKinds } from '../../../../mutators/injected/claims.js';
import { targetsIn } from '../../../sites/targets.js';
import type { Claimer } from '../synthetic/claimer.js';
import { type Footprint, footprintOf, overlap } from '../synthetic/overlap.js';
import { type Proposal, propose } from '../synthetic/proposal.js';
import { isHopeless } from '../synthetic/swamped.js';
import { withDecoys, withOwnClaim } from './constructed.js';
import type { Exclude } from './exclusions.js';
import type { Located } from './locate.js';
import type { Planted } from './plant.js';

/** Like a real release, a case has changes that affect nothing in its tree. */
const shareOfIdle = 0.1;
/** A property that many calls omit would swamp the case if it became required. */
const mostSitesOfPair = 8;

/** How many changes of a case may be to fields that we wrote. */
export const busyChanges = ({ changes }: Limits): number => Math.ceil(changes * (1 - shareOfIdle));

interface Candidate {
  readonly proposal: Proposal;
  readonly footprint: Footprint;
}

/**
 * Deals the changes of each case, by a seeded rule that knows nothing of any detector. A case changes at most one of
 * any twins, and the one changed least so far, so that what is a decoy in one case is affected in another.
 */
export function dealCases(
  planted: Planted,
  claimed: Claimer,
  limits: Limits,
  random: Random,
  exclude: Exclude,
): Proposal[][] {
  const targets = targetsIn(planted.index);
  const live = planted.twins.flatMap((twins) =>
    twins.filter(({ guise }) => guise === 'live').map((target) => ({ target, twins })),
  );
  // No index sees a call that is chosen at run time, so none could say that it omits a property.
  const takenUnseen = new Set(
    live.flatMap(({ target: { carrier, operation } }) =>
      carrier.rung === 'observed' && carrier.reach === 'call' ? operation.fields.map(({ element }) => element) : [],
    ),
  );
  const timesChanged = new Map<Located, number>();
  const untried = memo((target: Located): SyntheticKind[] => {
    // Removals are the commonest real change, and few insertions can show a change of type: both get two lots.
    const [removed, renamed] = nameKinds(target.field);
    const retyped = typeKinds(target).filter(
      (kind) => kind !== 'request-property-became-required' || !takenUnseen.has(target.field.element),
    );
    return [...new Set(random.shuffle([removed, removed, renamed, ...retyped, ...retyped]))];
  });

  const candidateOf = (proposal: Proposal): Candidate | undefined =>
    isHopeless(claimed(proposal)) ? void exclude('mostly-unknown', 1) : { proposal, footprint: footprintOf(proposal) };

  function attempt(target: Located, twins: readonly Located[], kind: SyntheticKind): Candidate | undefined {
    const mutator = mutators.find((each) => each.kind === kind);
    const proposal = mutator && propose(targets, target.element, mutator, random);
    if (!proposal) return void exclude('not-mutable', 1);
    const own = withOwnClaim(proposal, target);
    const claims = typeof own === 'string' ? own : withDecoys({ ...proposal, claims: own }, target, twins);
    if (typeof claims === 'string')
      return void exclude(claims, 1, `${kind} ${target.element.path} in ${target.carrier.name}`);
    if (claims.filter(({ verdict }) => verdict === 'affected').length > mostSitesOfPair)
      return void exclude('over-budget', 1);
    return candidateOf({ ...proposal, claims });
  }

  const waiting = new Map<Located, Candidate>();
  function next(target: Located, twins: readonly Located[]): Candidate | undefined {
    const kinds = untried(target);
    for (let kind = kinds[0]; kind && !waiting.has(target); kind = kinds[0]) {
      const candidate = attempt(target, twins, kind);
      if (candidate) waiting.set(target, candidate);
      kinds.shift();
    }
    return waiting.get(target);
  }

  const written = new Set(live.map(({ target }) => target.element));
  const unused = random
    .shuffle(new Set([...written].flatMap(targets.siblingsOf)))
    .filter((element) => !written.has(element) && planted.index.usageOf(element).sites.length === 0);
  function idle(): Candidate | undefined {
    const element = unused.pop();
    const kinds = element
      ? random.shuffle(mutators).filter(({ kind }) => kind !== 'request-property-became-required')
      : [];
    for (const mutator of kinds) {
      const proposal = element && propose(targets, element, mutator, random);
      if (proposal) return candidateOf(proposal);
    }
    return undefined;
  }

  const cases: Proposal[][] = [];
  while (cases.length < limits.cases) {
    const chosen: Candidate[] = [];
    const add = (candidate: Candidate | undefined): boolean =>
      candidate !== undefined &&
      chosen.every(({ footprint }) => !overlap(footprint, candidate.footprint)) &&
      chosen.push(candidate) > 0;
    const changed = new Set<readonly Located[]>();
    for (const { target, twins } of sortBy(random.shuffle(live), (each) => timesChanged.get(each.target) ?? 0)) {
      if (chosen.length === busyChanges(limits) || changed.has(twins) || !add(next(target, twins))) continue;
      waiting.delete(target);
      changed.add(twins);
      timesChanged.set(target, (timesChanged.get(target) ?? 0) + 1);
    }
    if (chosen.length === 0) break;
    const size = Math.min(limits.changes, Math.ceil(chosen.length / (1 - shareOfIdle)));
    while (chosen.length < size && unused.length > 0) add(idle());
    cases.push(chosen.map(({ proposal }) => proposal));
  }
  exclude('overlaps', waiting.size);
  exclude(
    'over-budget',
    live.reduce((sum, { target }) => sum + untried(target).length, 0),
  );
  return cases;
}
