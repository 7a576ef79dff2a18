import { groupBy, sortBy } from '../corpus/model/canonical.js';
import { type Rate, rate } from '../corpus/model/rate.js';
import { changeKinds, findingRungs, origins, severities } from '../corpus/model/vocabulary.js';
import { bootstrap, type Share } from './bootstrap.js';
import type { Breakdown, Interval, Score, Split } from './score-format.js';
import { type CaseTally, type Cell, type Extras, type Sums, sum } from './tally.js';

export function splitsOf(tallies: readonly CaseTally[], seed: number): Breakdown & Pick<Score, 'byOrigin'> {
  return {
    ...breakdownOf(tallies, seed),
    byOrigin: by(
      tallies,
      origins,
      ({ judged }) => judged.subject.origin,
      (own) => breakdownOf(own, seed),
    ),
  };
}

const cellsIn = (tallies: readonly CaseTally[]): Cell[] => tallies.flatMap(({ cells }) => cells);

function breakdownOf(tallies: readonly CaseTally[], seed: number): Breakdown {
  const cells = cellsIn(tallies);
  const split = (own: readonly Cell[]): Split => splitOf(own, seed);
  const withRungs = (own: readonly Cell[]): Split & Pick<Breakdown, 'byRung'> => ({
    ...split(own),
    byRung: by(own, findingRungs, ({ rung }) => rung, split),
  });
  const repositories = [...groupBy(tallies, ({ judged }) => judged.repository).values()];
  const total = (key: keyof Extras, own = tallies): number => own.reduce((all, { extras }) => all + extras[key], 0);
  const estimate = (part: keyof Extras, ...whole: (keyof Extras)[]): [Rate, Interval] => {
    const shareOf = (own: readonly CaseTally[]): Share => ({
      part: total(part, own),
      n: whole.reduce((n, key) => n + total(key, own), 0),
    });
    return [rate(total(part), shareOf(tallies).n), bootstrap(repositories.map(shareOf), seed)];
  };
  const [precision, recall] = [estimate('callsFound', 'callsFound', 'falseLines'), estimate('callsFound', 'calls')];
  const [visible, silent] = [estimate('visibleFound', 'visible'), estimate('silentFound', 'silent')];
  const sources = sortBy(
    groupBy(tallies, ({ judged }) => judged.source.name),
    ([name]) => name,
  );
  return {
    ...withRungs(cells),
    byKind: by(cells, [...changeKinds, 'unnamed'], ({ kind }) => kind, split),
    bySeverity: by(cells, severities, ({ severity }) => severity, withRungs),
    bySource: Object.fromEntries(sources.map(([name, own]) => [name, split(cellsIn(own))])),
    byCall: { precision: precision[0], recall: recall[0], intervals: { precision: precision[1], recall: recall[1] } },
    byCompiler: { visible: visible[0], silent: silent[0], intervals: { visible: visible[1], silent: silent[1] } },
    negatives: { total: total('negatives'), flagged: total('negativesFlagged') },
    unknownSites: total('unknown'),
  };
}

const precisionShare = ({ truePositives: part, falsePositives }: Sums): Share => ({ part, n: part + falsePositives });
const recallShare = ({ found: part, falseNegatives }: Sums): Share => ({ part, n: part + falseNegatives });

function splitOf(cells: readonly Cell[], seed: number): Split {
  const repositories = [...groupBy(cells, ({ repository }) => repository).values()].map(sum);
  const sums = sum(repositories);
  const { found, ...counts } = sums;
  return {
    precision: rate(sums.truePositives, precisionShare(sums).n),
    recall: rate(found, recallShare(sums).n),
    counts,
    found,
    intervals: {
      precision: bootstrap(repositories.map(precisionShare), seed),
      recall: bootstrap(repositories.map(recallShare), seed),
    },
  };
}

/** One value for each key that has items, in the vocabulary's order. */
function by<T, K extends string, V>(
  items: readonly T[],
  keys: readonly K[],
  keyOf: (item: T) => K,
  summarise: (group: T[]) => V,
): Partial<Record<K, V>> {
  const groups = groupBy(items, keyOf);
  const values: Partial<Record<K, V>> = {};
  for (const key of keys) {
    const group = groups.get(key);
    if (group) values[key] = summarise(group);
  }
  return values;
}
