import { formatRatio } from '../../corpus/model/rate.js';
import { isSynthetic, type Origin } from '../../corpus/model/vocabulary.js';
import { fewestRepositories } from '../bootstrap.js';
import type { Score, Spread } from '../score-format.js';
import { originsOf, type Rates, type Slice, slicesOf } from '../slices.js';
import { type Block, type Cell, counted, heading, list, nestedRow, type Row, row, table } from './document.js';

export const originTitle = (origin: Origin): string =>
  `${origin} (${isSynthetic(origin) ? 'synthetic' : 'real'} changes)`;

export function manifestTitle({ corpus, manifest, onlyCase }: Score): string {
  return `${corpus.name} (${manifest.slice(0, 19)})${onlyCase ? `, case ${onlyCase} only` : ''}`;
}

export const rateHeader = ['precision', 'recall'];
export const countHeader = ['TP', 'FP', 'missed', 'duplicate', 'unjudged'];

export function rateCells({ precision, recall, intervals }: Rates): Cell[] {
  return [
    precision ? { rate: precision, interval: intervals?.precision } : '',
    recall ? { rate: recall, interval: intervals?.recall } : '',
  ];
}

export function splitCells(split: Rates & Pick<Slice, 'counts'>): Cell[] {
  if (!split.counts) return rateCells(split);
  const { truePositives, falsePositives, falseNegatives, duplicates, unjudged } = split.counts;
  return [...rateCells(split), truePositives, falsePositives, falseNegatives, duplicates, unjudged];
}

/** One detector in full: every split of every origin, and what was left out, in one table. */
export function scoreTable(score: Score, { bySource = true } = {}): Block[] {
  const rows = originsOf(score).flatMap(([origin, breakdown]) => [
    row(originTitle(origin), ...splitCells(breakdown)),
    ...slicesOf(breakdown)
      .filter(({ axis }) => bySource || axis !== 'source')
      .map((slice) => nestedRow(slice.name, ...splitCells(slice))),
  ]);
  return [
    heading(`${score.detector.name} on ${manifestTitle(score)}`),
    ...table(
      ['', ...rateHeader, ...countHeader],
      [...rows, row('all origins (plain sum)', ...splitCells(score)), ...exclusionRows(score)],
    ),
    ...list([...detectorNotes(score), ...corpusNotes(score)]),
  ];
}

export function exclusionRows({ excluded }: Score): Row[] {
  return Object.entries(excluded)
    .filter(([what, { total }]) => total > 0 || what === 'repositories' || what === 'pairs')
    .flatMap(([what, { total, byReason }]) => [
      row(`excluded ${what}: ${total}`),
      ...Object.entries(byReason).map(([reason, count]) => nestedRow(`${reason}: ${count}`)),
    ]);
}

const mostCasesNamed = 5;

/** What a reader must know before trusting this detector's rates. */
export function detectorNotes({ cases, repeats, negatives, byKind }: Score): string[] {
  const unscored = Object.entries(cases.byStatus).filter(([status, count]) => status !== 'scored' && count > 0);
  const hasFailed = unscored.some(([status]) => status !== 'excluded');
  const explained = cases.unscored.filter(({ cause }) => cause);
  const notes = [
    [
      `${cases.byStatus.scored} of ${counted(cases.total, 'case')} scored`,
      ...unscored.map(([status, count]) => `${count} ${status}`),
    ].join(', ') + (hasFailed ? '. The sites of a case that failed or never ran are misses.' : '.'),
    ...explained
      .slice(0, mostCasesNamed)
      .map((entry) => `Case ${entry.case} of ${entry.source}, ${entry.status}: ${entry.cause?.split('\n')[0]}`),
    `${negatives.flagged} of ${counted(negatives.total, 'falsifiable negative')} flagged.`,
  ];
  const unnamed = byKind.unnamed?.counts.falsePositives;
  if (unnamed)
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
export function corpusNotes(score: Score): string[] {
  const { corpus, unknownSites } = score;
  const tooFew = originsOf(score)
    .filter(([, { intervals }]) => intervals.recall.repositories < fewestRepositories)
    .map(([origin, { intervals }]) => `${origin} has ${intervals.recall.repositories}`);
  const intervals = `Intervals are 95% bootstrap intervals over repositories; a rate without one has too few (under ${fewestRepositories})`;
  return [
    `${intervals}${tooFew.length > 0 ? `: ${tooFew.join(', ')}` : ''}.`,
    'By rung, precision goes by the rung that a finding claims, and recall by the rung that a site needs.',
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
