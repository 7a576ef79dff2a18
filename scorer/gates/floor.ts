import { formatRatio } from '../../corpus/model/rate.js';
import { findingRungs, origins } from '../../corpus/model/vocabulary.js';
import { statusChanges, whyIncomparable, without } from '../compare.js';
import { listMistakes, type Mistake } from '../mistakes.js';
import type { Refusal } from '../refusal.js';
import type { Score, Split } from '../score-format.js';
import { belowMinimums, type Minimums } from './minimums.js';
import { type Objection, unscoredCases, type Verdict, verdictOf } from './verdict.js';

export interface FloorOptions extends Minimums {
  /** A score recorded earlier, on the same manifest. */
  readonly baseline?: Score | undefined;
  /** Lower recall than the baseline's fails. Otherwise it warns. */
  readonly failOnRecall?: boolean | undefined;
}

/** The precision floor: against a recorded score, numbers that the user gave, or both. */
export function floorGate(score: Score, options: FloorOptions): Verdict | Refusal {
  const { baseline, failOnRecall = false, minPrecision, minRecall } = options;
  if (!baseline) {
    if (failOnRecall || (minPrecision === undefined && minRecall === undefined)) {
      return { refused: 'there is no baseline', next: 'Give --baseline FILE, and --write the first time.' };
    }
    return verdictOf('floor', [...belowMinimums(score, options), ...unscoredCases(score)]);
  }
  const refusal = whyIncomparable(baseline, score) ?? whyUnsteady(score, 'score') ?? whyUnsteady(baseline, 'baseline');
  if (refusal) return refusal;

  const mistakes = { before: listMistakes(baseline), after: listMistakes(score) };
  const moved = slices
    .filter(({ isTelling }) => isTelling?.(baseline, score) ?? true)
    .map((slice): Moved => {
      const gained = (kind: Mistake['mistake'], holds: Slice['holds']): Mistake[] => {
        const own = (all: Mistake[]): Mistake[] => all.filter((each) => each.mistake === kind && holds(each));
        return without(own(mistakes.after), own(mistakes.before));
      };
      return { ...slice, before: slice.of(baseline), after: slice.of(score), gained };
    });
  return verdictOf('floor', [
    ...caseObjections(baseline, score),
    ...moved.flatMap(precisionObjections),
    ...moved.flatMap((slice) => recallObjections(slice, failOnRecall)),
    ...belowMinimums(score, options, mistakes.after),
  ]);
}

function whyUnsteady({ repeats }: Score, role: string): Refusal | undefined {
  if (!repeats?.varies) return undefined;
  return {
    refused: `the ${role} varies over its ${repeats.count} repeats, and the floor needs a deterministic detector`,
    next: 'Gate its worst repeat on a number of your own: give --min-precision, and no --baseline.',
  };
}

/** A score that would make a floor which protects nothing can't be recorded. */
export function whyNoBaseline(score: Score): Refusal | undefined {
  if (score.cases.byStatus.scored > 0) return whyUnsteady(score, 'score');
  return { refused: 'no case was scored', next: 'Mend the detector first: corpus score shows each cause.' };
}

interface Slice {
  readonly name: string;
  readonly of: (score: Score) => Split | undefined;
  readonly holds: (mistake: Mistake) => boolean;
  /** The misses that may have been its true positives. A miss doesn't record the rung that was once claimed. */
  readonly fed: (mistake: Mistake) => boolean;
  readonly isTelling?: (baseline: Score, score: Score) => boolean;
}

const overall = 'all origins';

/** A gain in one slice must not pay for a loss in another. */
const slices: readonly Slice[] = [
  ...origins.flatMap((origin): Slice[] => {
    const inOrigin = (mistake: Mistake): boolean => mistake.origin === origin;
    const isBreaking = (mistake: Mistake): boolean => inOrigin(mistake) && mistake.severity === 'breaking';
    return [
      {
        name: `${origin}, breaking`,
        of: ({ byOrigin }) => byOrigin[origin]?.bySeverity.breaking,
        holds: isBreaking,
        fed: isBreaking,
        // With one severity it would only repeat its origin, and with nothing found it has nothing to protect.
        isTelling: (baseline, score) =>
          Boolean(baseline.byOrigin[origin]?.bySeverity.breaking?.found) &&
          [baseline, score].some(({ byOrigin }) => Object.keys(byOrigin[origin]?.bySeverity ?? {}).length > 1),
      },
      { name: origin, of: ({ byOrigin }) => byOrigin[origin], holds: inOrigin, fed: inOrigin },
      ...findingRungs.map(
        (rung): Slice => ({
          name: `${origin}, rung ${rung}`,
          of: ({ byOrigin }) => byOrigin[origin]?.byRung[rung],
          holds: (mistake) => inOrigin(mistake) && mistake.rung === rung,
          fed: inOrigin,
        }),
      ),
    ];
  }),
  { name: overall, of: (score) => score, holds: () => true, fed: () => true },
];

interface Moved extends Slice {
  readonly before: Split | undefined;
  readonly after: Split | undefined;
  readonly gained: (kind: Mistake['mistake'], holds: Slice['holds']) => Mistake[];
}

type Fraction = readonly [part: number, n: number];

const isBelow = ([part, n]: Fraction, [floorPart, floorN]: Fraction): boolean =>
  BigInt(part) * BigInt(floorN) < BigInt(floorPart) * BigInt(n);

const show = ([part, n]: Fraction): string => (n === 0 ? 'n/a' : `${formatRatio(part / n)} (${part}/${n})`);

function precisionObjections({ name, before, after, gained, holds, fed }: Moved): Objection[] {
  const fractionOf = (split?: Split): Fraction => [split?.counts.truePositives ?? 0, split?.precision.n ?? 0];
  const [floor, now] = [fractionOf(before), fractionOf(after)];
  if (floor[1] === 0) {
    const message = `${name}: the baseline has no judged finding, so precision, now ${show(now)}, has no floor`;
    return now[0] < now[1] || name === overall ? [{ criterion: 'no-floor', message, fails: false }] : [];
  }
  if (now[1] > 0 && !isBelow(now, floor)) return [];

  const causes = [...gained('false-positive', holds), ...(now[0] < floor[0] ? gained('miss', fed) : [])];
  const moved = causes.length === 0 && now[0] < floor[0] ? '; its true positives now count elsewhere' : '';
  const message = `${name}: precision ${now[1] === 0 ? 'went' : 'fell'} from ${show(floor)} to ${show(now)}${moved}`;
  return [{ criterion: now[1] === 0 ? 'precision-null' : 'precision-fell', message, causes, fails: true }];
}

function recallObjections({ name, before, after, gained, holds }: Moved, fails: boolean): Objection[] {
  const fractionOf = (split?: Split): Fraction => [split?.found ?? 0, split?.recall.n ?? 0];
  const [floor, now] = [fractionOf(before), fractionOf(after)];
  if (!isBelow(now, floor)) return [];
  const message = `${name}: recall fell from ${show(floor)} to ${show(now)}`;
  return [{ criterion: 'recall-fell', message, fails, causes: fails ? gained('miss', holds) : [] }];
}

const mostCasesNamed = 10;

function caseObjections(baseline: Score, score: Score): Objection[] {
  const causes = new Map(score.cases.unscored.map((entry) => [entry.case, entry.cause?.split('\n')[0]]));
  const worse = statusChanges(baseline, score).filter(({ after }) => after !== 'scored');
  const named = worse.slice(0, mostCasesNamed).map(({ case: id, source, after }) => {
    const cause = causes.get(id);
    return `${id} of ${source} (${after}${cause ? `: ${cause}` : ''})`;
  });
  const list = named.join(', ') + (worse.length > named.length ? `, and ${worse.length - named.length} more` : '');
  const failed = ({ cases: { byStatus } }: Score): number =>
    byStatus.crashed + byStatus['timed-out'] + byStatus.unreadable;
  const [scoredBefore, scoredNow] = [baseline.cases.byStatus.scored, score.cases.byStatus.scored];

  const objections: Objection[] = [];
  if (scoredNow < scoredBefore) {
    const message = `scored cases fell from ${scoredBefore} to ${scoredNow}: ${list}`;
    objections.push({ criterion: 'fewer-cases', message, fails: true });
  }
  if (failed(score) > failed(baseline)) {
    const which = objections.length === 0 ? `: ${list}` : '';
    const message = `cases that crashed, timed out or were unreadable rose from ${failed(baseline)} to ${failed(score)}${which}`;
    objections.push({ criterion: 'more-failures', message, fails: true });
  }
  if (objections.length === 0 && worse.length > 0) {
    objections.push({ criterion: 'other-cases', message: `cases changed their status: ${list}`, fails: false });
  }
  if (baseline.detector.name !== score.detector.name) {
    const message = `the baseline is of ${baseline.detector.name}, and the score of ${score.detector.name}`;
    objections.push({ criterion: 'other-detector', message, fails: false });
  }
  return objections;
}
