import { groupBy } from '../../corpus/model/canonical.js';
import { formatRatio } from '../../corpus/model/rate.js';
import { isSynthetic, type Origin } from '../../corpus/model/vocabulary.js';
import { fewestRepositories } from '../bootstrap.js';
import type { Headline, Score, Spread } from '../score-format.js';
import { scopeName } from '../selection.js';
import { originsOf, type Rates, type Slice, silentRates, slicesOf } from '../slices.js';
import { type Block, type Cell, counted, heading, list, nestedRow, type Row, row, table } from './document.js';
import { repairTable } from './repairs.js';

export const originTitle = (origin: Origin): string =>
  `${origin} (${isSynthetic(origin) ? 'synthetic' : 'real'} changes)`;

export const manifestTitle = (score: Score): string => `${scopeName(score)} (${score.manifest.slice(0, 19)})`;

export const rateHeader = ['precision', 'recall'];
export const countHeader = ['TP', 'FP', 'missed', 'duplicate', 'unjudged'];

export function rateCells({ precision, recall, intervals }: Rates): Cell[] {
  return [
    precision ? { rate: precision, interval: intervals?.precision } : '',
    recall ? { rate: recall, interval: intervals?.recall } : '',
  ];
}

export function countCells({ counts }: Pick<Slice, 'counts'>): Cell[] {
  if (!counts) return [];
  return [counts.truePositives, counts.falsePositives, counts.falseNegatives, counts.duplicates, counts.unjudged];
}

export const splitCells = (split: Rates & Pick<Slice, 'counts'>): Cell[] => [...rateCells(split), ...countCells(split)];

/** The columns of a table that gives each detector or origin one row. */
export const headlineHeader = [...rateHeader, 'recall on silent sites', 'recall by cause'];

export function headlineCells(breakdown: Headline): Cell[] {
  const recallCell = (rates: Rates = {}): Cell => rateCells(rates)[1] ?? '';
  return [...rateCells(breakdown), recallCell(silentRates(breakdown)), recallCell(breakdown.byCause)];
}

/** `splits` adds every other split and note to the headline. */
interface Detail {
  readonly splits?: boolean | undefined;
  readonly bySource?: boolean | undefined;
}

const isHeadline = ({ axis, key }: Slice): boolean =>
  axis === 'headline' || axis === 'severity' || (axis === 'rung' && !key.includes(','));

/** One detector: the rates of each origin, and what was left out, in one table. */
export function scoreTable(score: Score, { splits = false, bySource = splits }: Detail = {}): Block[] {
  const rows = originsOf(score).flatMap(([origin, breakdown]) => {
    const isMixed = Object.keys(breakdown.bySeverity).length > 1;
    const isShown = (slice: Slice): boolean =>
      splits ? bySource || slice.axis !== 'source' : isHeadline(slice) && (isMixed || slice.axis !== 'severity');
    const slices = slicesOf(breakdown).filter(isShown);
    return [
      row(originTitle(origin), ...splitCells(breakdown)),
      ...slices.map((slice) => nestedRow(slice.name, ...splitCells(slice))),
    ];
  });
  const total = splits ? [row('all origins (plain sum)', ...splitCells(score))] : [];
  return [
    heading(`${score.detector.name} on ${manifestTitle(score)}`),
    ...table(['', ...rateHeader, ...countHeader], [...rows, ...total, ...exclusionRows(score, splits)]),
    ...list([...detectorNotes(score, splits), ...corpusNotes(score, splits)]),
    ...repairTable([score]),
  ];
}

/** Whole repositories and cases are always given by reason. Pairs and files are too many for a glance. */
export function exclusionRows({ excluded }: Score, inFull = false): Row[] {
  return Object.entries(excluded)
    .filter(([what, { total }]) => total > 0 || what === 'repositories')
    .flatMap(([what, { total, byReason }]) => [
      row(`excluded ${what}: ${total}`),
      ...Object.entries(inFull || what === 'repositories' || what === 'cases' ? byReason : {}).map(([reason, count]) =>
        nestedRow(`${reason}: ${count}`),
      ),
    ]);
}

const mostCasesNamed = 5;

/** What a reader must know before trusting this detector's rates. */
export function detectorNotes({ cases, repeats, negatives, byKind }: Score, inFull = false): string[] {
  const unscored = Object.entries(cases.byStatus).filter(([status, count]) => status !== 'scored' && count > 0);
  const hasFailed = unscored.some(([status]) => status !== 'excluded');
  const explained = groupBy(
    cases.unscored.filter(({ cause }) => cause),
    ({ source, status, cause }) => `${source}, ${status}: ${cause?.split('\n')[0]}`,
  );
  const notes = [
    [
      `${cases.byStatus.scored} of ${counted(cases.total, 'case')} scored`,
      ...unscored.map(([status, count]) => `${count} ${status}`),
    ].join(', ') + (hasFailed ? '. The sites of a case that failed or never ran are misses.' : '.'),
    ...[...explained]
      .slice(0, mostCasesNamed)
      .map(([why, own]) => `${own.length === 1 ? `Case ${own[0]?.case}` : `${own.length} cases`} of ${why}`),
    ...(inFull ? [`${negatives.flagged} of ${counted(negatives.total, 'falsifiable negative')} flagged.`] : []),
  ];
  const unnamed = byKind.unnamed?.counts.falsePositives;
  if (unnamed && inFull)
    notes.push(
      `Precision by kind is too high: ${counted(unnamed, 'false positive is', 'false positives are')} of no one kind.`,
    );
  if (!repeats) return notes;
  if (!repeats.varies) return [...notes, `All ${repeats.count} repeats gave the same result.`];
  return [
    ...notes,
    `The detector varies. The rates are those of the median of ${repeats.count} repeats, by precision.`,
    ...Object.entries(repeats.byOrigin).map(
      ([origin, { precision, recall }]) =>
        `Over repeats, ${origin}: precision ${spreadText(precision)}; recall ${spreadText(recall)}.`,
    ),
  ];
}

function spreadText(spread: Spread): string {
  if (!spread) return 'n/a';
  return `median ${formatRatio(spread.median)}, range ${formatRatio(spread.min)}-${formatRatio(spread.max)} (n=${spread.n})`;
}

/** What holds for any detector on this manifest. */
export function corpusNotes(score: Score, inFull = false): string[] {
  const { corpus, unknownSites, abridged } = score;
  if (abridged) return ['This is a baseline. It keeps no intervals, and only the rates by origin, severity and rung.'];
  const tooFew = originsOf(score)
    .filter(([, { intervals }]) => intervals.recall.repositories < fewestRepositories)
    .map(([origin, { intervals }]) => `${origin} has ${intervals.recall.repositories}`);
  const intervals = `Intervals are 95% bootstrap intervals over repositories; a rate without one has too few (under ${fewestRepositories})`;
  return [
    `${intervals}${tooFew.length > 0 ? `: ${tooFew.join(', ')}` : ''}.`,
    inFull
      ? 'By rung, precision goes by the rung that a finding claims, and recall by the rung that a site needs.'
      : '',
    silentRates(score).recall.n === 0 ? 'No site is marked silent. A manifest of version 1 marks none.' : '',
    unknownSites > 0 ? `${counted(unknownSites, 'site is', 'sites are')} unknown: counted, and not scored.` : '',
    corpus.partialCases > 0
      ? `${counted(corpus.partialCases, 'case has', 'cases have')} partial labels, where a finding that meets no label is unjudged.`
      : '',
    corpus.fixtures > 0
      ? `${counted(corpus.fixtures, 'source is a fixture', 'sources are fixtures')}: scored, and not real code.`
      : '',
    ...corpus.credits.map((credit) => `Imported labels: ${credit}`),
  ].filter((note) => note !== '');
}
