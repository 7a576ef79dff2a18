import { groupBy, sortBy } from '../../../../corpus/model/canonical.js';
import { nameOf } from '../../../../corpus/model/change.js';
import { effectOf } from '../../../../corpus/model/kinds.js';
import type { Random } from '../../../../corpus/model/random.js';
import type { Limits } from '../../../../corpus/model/recipe.js';
import { pathOf } from '../../../../corpus/sites/position.js';
import { isTestFile } from '../../../sources/file-kinds.js';
import { type Footprint, footprintOf, overlap } from '../synthetic/overlap.js';
import type { Proposal } from '../synthetic/proposal.js';

/* No element, name or kind of site may swamp a case, and flagging every SDK call must score poorly on it. */
const maxSitesOfPair = 40;
const maxChangesOfName = 2;
const maxShareOfTestPairs = 0.2;
const maxShareOfCalls = 0.4;
/** Like a real release, a case has changes that affect nothing in its tree. */
const shareOfIdle = 0.2;

interface Candidate {
  readonly proposal: Proposal;
  readonly footprint: Footprint;
  readonly calls: readonly unknown[];
  readonly inTestsOnly: boolean;
}

interface Plan {
  readonly cases: readonly (readonly Proposal[])[];
  /** Of the proposals left out, those that met another change in the last case, the hopeless, and all others. */
  readonly overlapping: number;
  readonly hopeless: number;
  readonly overBudget: number;
  /** Set if the limits let no change into any case. */
  readonly whyNone?: string;
}

const heldBy = ({ claims }: Proposal) =>
  claims.filter(({ verdict, reason }) => verdict === 'affected' || reason === 'undecided-use');

export const isIdle = (proposal: Proposal): boolean => heldBy(proposal).length === 0;

/**
 * Deals proposals into cases by a seeded rule that knows nothing of any detector. `isHopeless` is dear, so it is asked
 * only of one that a case has room for.
 */
export function planCases(
  proposals: readonly Proposal[],
  isHopeless: (proposal: Proposal) => boolean,
  callCount: number,
  limits: Limits,
  random: Random,
): Plan {
  const candidates = proposals.filter((proposal) => heldBy(proposal).length <= maxSitesOfPair).map(candidateOf);
  const [busy, idle] = [false, true].map((wanted) =>
    inTurns(
      candidates.filter(({ proposal }) => isIdle(proposal) === wanted),
      random,
    ),
  );
  const dealt = new Set<Candidate>();
  const hopeless = new Set<Candidate>();
  // A change that most others depend on, such as that of the one webhook parser, leaves little room, so it waits.
  const dependents = groupBy(
    candidates.flatMap(({ footprint }) => [...footprint.via]),
    (element) => element,
  );
  const isWide = ({ footprint }: Candidate): boolean =>
    [...footprint.elements].some((element) => (dependents.get(element)?.length ?? 0) > candidates.length / 4);
  const timesChanged = new Map<string, number>();
  const cases: Proposal[][] = [];
  let overlapping = 0;

  while (cases.length < limits.cases) {
    const chosen: Candidate[] = [];
    overlapping = 0;
    const fill = (queue: readonly Candidate[], size: number): void => {
      const fresh = sortBy(
        queue.filter((own) => !dealt.has(own) && !hopeless.has(own)),
        (own) => (timesChanged.get(own.proposal.change.element) ?? 0) + (isWide(own) ? 1.5 : 0),
      );
      for (const candidate of fresh) {
        if (chosen.length >= size || !isWithinShares(candidate, chosen, callCount, size)) continue;
        if (chosen.some(({ footprint }) => overlap(footprint, candidate.footprint))) overlapping++;
        else if (isHopeless(candidate.proposal)) hopeless.add(candidate);
        else chosen.push(candidate);
      }
    };
    fill(busy ?? [], Math.ceil(limits.changes * (1 - shareOfIdle)));
    if (chosen.length === 0) break;
    fill(idle ?? [], Math.min(limits.changes, Math.ceil(chosen.length / (1 - shareOfIdle))));
    for (const candidate of chosen) {
      const { element } = candidate.proposal.change;
      dealt.add(candidate);
      timesChanged.set(element, (timesChanged.get(element) ?? 0) + 1);
    }
    cases.push(chosen.map(({ proposal }) => proposal));
  }
  const isBlocked = cases.length === 0 && hopeless.size === 0 && !proposals.every(isIdle);
  const limit = busy?.length ? `${maxShareOfCalls * 100}% of its SDK calls` : `${maxSitesOfPair} sites`;
  const whyNone = isBlocked ? `every change to what it uses would touch over ${limit}` : undefined;
  const overBudget = proposals.length - dealt.size - hopeless.size - overlapping;
  return { cases, overlapping, overBudget, hopeless: hopeless.size, whyNone };
}

function candidateOf(proposal: Proposal): Candidate {
  const held = heldBy(proposal);
  const inTestsOnly = held.length > 0 && held.every(({ file }) => isTestFile(pathOf(file)));
  return { proposal, footprint: footprintOf(proposal), calls: held.flatMap(({ calls }) => calls), inTestsOnly };
}

/** Shuffled, rotating through the kinds. Removals, the commonest real change, come up twice as often. */
function inTurns(candidates: readonly Candidate[], random: Random): Candidate[] {
  const byKind = groupBy(random.shuffle(candidates), ({ proposal }) => proposal.change.kind);
  const turns = [...byKind.values()].flatMap((own) =>
    own.map((candidate, turn) => {
      const { change } = candidate.proposal;
      return { candidate, at: (turn + random.next()) / (effectOf(change) === 'removed' ? 2 : 1) };
    }),
  );
  return sortBy(turns, ({ at }) => at).map(({ candidate }) => candidate);
}

function isWithinShares(candidate: Candidate, chosen: readonly Candidate[], callCount: number, size: number): boolean {
  const name = nameOf(candidate.proposal.change.element);
  const before = new Set(chosen.flatMap(({ calls }) => calls));
  const touched = new Set([...before, ...candidate.calls]).size;
  return (
    chosen.filter(({ proposal }) => nameOf(proposal.change.element) === name).length < maxChangesOfName &&
    (!candidate.inTestsOnly || chosen.filter(({ inTestsOnly }) => inTestsOnly).length < size * maxShareOfTestPairs) &&
    (touched === before.size || touched <= Math.max(1, callCount * maxShareOfCalls))
  );
}
