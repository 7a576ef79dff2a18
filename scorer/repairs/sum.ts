import { groupBy } from '../../corpus/model/canonical.js';
import { rate } from '../../corpus/model/rate.js';
import type { CaseRepair, RepairVerdict } from '../../corpus/model/repair.js';
import type { JudgedCase } from '../judged-case.js';
import type { RepairedCase, RepairRates, Repairs } from './format.js';

type Counted = RepairedCase & Pick<CaseRepair, 'leftOut' | 'usesShippedGuides'>;

/** Sums the verdicts on a run's patches. Undefined for a detector that doesn't edit. */
export function repairsOf(cases: readonly JudgedCase[]): Repairs | undefined {
  const counted = cases.flatMap((judged) => (judged.repair ? countedOf(judged, judged.repair) : []));
  if (counted.length === 0) return undefined;
  const byOrigin = [...groupBy(counted, ({ origin }) => origin)].map(([origin, own]) => [origin, ratesOf(own)]);
  return {
    ...ratesOf(counted),
    byOrigin: Object.fromEntries(byOrigin),
    usesShippedGuides: counted.some(({ usesShippedGuides }) => usesShippedGuides),
    cases: counted.filter(({ sites }) => sites.length > 0).map(({ leftOut: _, usesShippedGuides: __, ...own }) => own),
  };
}

function countedOf({ subject, source, status, cause, falsePositives }: JudgedCase, repair: CaseRepair): Counted {
  const { sites, errors, newErrors, leftOut, usesShippedGuides } = repair;
  const isAll = (...verdicts: RepairVerdict[]): boolean =>
    newErrors === 0 && sites.every(({ verdict }) => verdicts.includes(verdict));
  return {
    case: subject.id,
    source: source.name,
    origin: subject.origin,
    result: isAll('repaired') ? 'passed' : isAll('repaired', 'unjudged') ? 'open' : 'failed',
    cause: status === 'scored' ? undefined : (cause ?? status),
    newErrors,
    needlessEdits: falsePositives.reduce((sum, { lines }) => sum + lines.length, 0),
    errors: [...errors],
    sites: [...sites],
    leftOut,
    usesShippedGuides,
  };
}

function ratesOf(cases: readonly Counted[]): RepairRates {
  const sites = cases.flatMap((each) => each.sites);
  const judged = cases.filter((each) => each.sites.length > 0);
  const causes = cases.flatMap((each) => [...groupBy(each.sites, ({ change }) => change).values()]);
  const mended = causes.filter((own) => own.every(({ verdict }) => verdict === 'repaired'));
  const of = (verdict: RepairVerdict): number => sites.filter((site) => site.verdict === verdict).length;
  const sum = (key: 'newErrors' | 'needlessEdits' | 'leftOut'): number =>
    cases.reduce((all, each) => all + each[key], 0);
  return {
    repaired: rate(of('repaired'), sites.length),
    repairedByCause: rate(mended.length, causes.length),
    silenced: rate(of('silenced'), sites.length),
    passed: rate(judged.filter(({ result }) => result === 'passed').length, judged.length),
    byVerdict: {
      repaired: of('repaired'),
      untouched: of('untouched'),
      silenced: of('silenced'),
      broken: of('broken'),
      deleted: of('deleted'),
      wrong: of('wrong'),
      unjudged: of('unjudged'),
    },
    newErrors: sum('newErrors'),
    needlessEdits: sum('needlessEdits'),
    leftOut: sum('leftOut'),
  };
}
