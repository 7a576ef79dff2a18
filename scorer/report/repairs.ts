import { sortBy } from '../../corpus/model/canonical.js';
import { repairVerdicts } from '../../corpus/model/repair.js';
import type { RepairComparison } from '../compare.js';
import { type PlacedRepair, sitesOf } from '../repairs/compare.js';
import type { RepairRates } from '../repairs/format.js';
import type { Score } from '../score-format.js';
import { realFirst } from '../slices.js';
import { type Block, type Cell, counted, diff, heading, list, nestedRow, paragraph, row, table } from './document.js';

const header = [
  '',
  'repaired',
  'by cause',
  'silenced',
  'cases passed',
  ...repairVerdicts.slice(1).filter((own) => own !== 'silenced'),
  'new errors',
  'needless edits',
];

function cellsOf(rates: RepairRates): Cell[] {
  const { repaired, repairedByCause, silenced, passed, byVerdict, newErrors, needlessEdits } = rates;
  const { untouched, broken, deleted, wrong, unjudged } = byVerdict;
  return [
    { rate: repaired },
    repairedByCause ? { rate: repairedByCause } : '',
    { rate: silenced },
    { rate: passed },
    untouched,
    broken,
    deleted,
    wrong,
    unjudged,
    newErrors,
    needlessEdits,
  ];
}

/** The repair rates of those detectors that edit, origins apart. */
export function repairTable(scores: readonly Score[]): Block[] {
  const editing = scores.flatMap(({ detector, repairs }) => (repairs ? { name: detector.name, repairs } : []));
  const [first] = editing;
  if (!first) return [];
  const rows = realFirst.flatMap((origin) => {
    const own = editing.flatMap(({ name, repairs }) => {
      const rates = repairs.byOrigin[origin];
      return rates ? { name, cells: cellsOf(rates) } : [];
    });
    if (scores.length === 1) return own.map(({ cells }) => row(origin, ...cells));
    return own.length > 0 ? [row(origin), ...own.map(({ name, cells }) => nestedRow(name, ...cells))] : [];
  });
  const { leftOut, usesShippedGuides } = first.repairs;
  const notes = [
    'Repaired means that a breaking site was moved to its replacement and compiles. It does not mean that the code works.',
    ...(leftOut > 0
      ? [
          `${counted(leftOut, 'breaking site has', 'breaking sites have')} no repair that could be judged: counted, and left out.`,
        ]
      : []),
    ...(usesShippedGuides
      ? ['The manifest has no replacements of its own, so those of the shipped guides were used.']
      : []),
  ];
  return [heading('Repairs'), ...table(header, rows), ...list(notes)];
}

/** What went wrong comes first, and what was left alone last. */
export const gravestFirst = (sites: readonly PlacedRepair[]): PlacedRepair[] =>
  sortBy(sites, ({ verdict }) => (verdict === 'untouched' ? 2 : verdict === 'repaired' ? 1 : 0));

/** Each site's verdict and reason, with the lines that it rests on. */
export function verdictList({ repairs, abridged }: Score, most: number, more: string): Block[] {
  if (!repairs || abridged) return [];
  const sites = gravestFirst(sitesOf(repairs.cases));
  const errors = repairs.cases.flatMap((each) =>
    each.errors.map(
      ({ file, line, code, message }) => `${file}:${line} of case ${each.case}: TS${code}: ${message.split('\n')[0]}`,
    ),
  );
  return [
    ...(sites.length > 0 ? [heading('Verdicts')] : []),
    ...siteBlocks(sites, most, more),
    ...(errors.length > 0 ? [heading(`New errors: ${repairs.newErrors}`), ...list(errors.slice(0, most))] : []),
  ];
}

function siteBlocks(sites: readonly (PlacedRepair & { before?: string })[], most: number, more: string): Block[] {
  const shown = sites.slice(0, most).flatMap((site) => {
    const { verdict, before, file, line, source, element, reason } = site;
    const title = `${verdict}${before ? `, was ${before}` : ''}: ${element} at ${file}:${line} (${source}, case ${site.case}). ${reason}`;
    return site.diff ? diff(title, site.diff) : paragraph(title);
  });
  return [...shown, ...(sites.length > most ? [paragraph(`And ${sites.length - most} more. ${more}`)] : [])];
}

export function repairChanges(repairs: RepairComparison | undefined, most: number): Block[] {
  if (!repairs) return [];
  const rows = (['repaired', 'silenced', 'passed'] as const).map((key) =>
    row(key, { rate: repairs[key].before }, { rate: repairs[key].after }),
  );
  return [
    heading(`Verdicts that changed: ${repairs.sites.length}`),
    ...table(['', 'before', 'after'], rows),
    ...siteBlocks(repairs.sites, most, '--json lists them all.'),
  ];
}
