import { groupBy } from '../../corpus/model/canonical.js';
import type { Score } from '../score-format.js';
import { realFirst } from '../slices.js';
import { type Block, type Cell, heading, list, nestedRow, type Row, row, table } from './document.js';
import { repairTable } from './repairs.js';
import {
  corpusNotes,
  countCells,
  countHeader,
  detectorNotes,
  exclusionRows,
  headlineCells,
  headlineHeader,
  manifestTitle,
  originTitle,
  rateCells,
} from './score-table.js';

/** Several detectors side by side, a table for each manifest, origins apart and real ones first. */
export function overview(scores: readonly Score[]): Block[] {
  return [...groupBy(scores, manifestTitle)].flatMap(([title, own]) => {
    const [first] = own;
    if (!first) return [];
    return [
      heading(`Detectors on ${title}`),
      ...table(overviewHeader, [...overviewRows(own), ...exclusionRows(first)]),
      ...list([
        ...own.map((score) => `${score.detector.name}: ${detectorNotes(score).join(' ')}`),
        ...corpusNotes(first),
      ]),
      ...repairTable(own),
    ];
  });
}

const overviewHeader = ['', ...headlineHeader, ...countHeader];

function overviewRows(scores: readonly Score[]): Row[] {
  return realFirst.flatMap((origin) => {
    const rows = scores.flatMap(({ detector, byOrigin: { [origin]: breakdown } }) => {
      if (!breakdown) return [];
      const { breaking, ...others } = breakdown.bySeverity;
      const whole: Cell[] = [...headlineCells(breakdown), ...countCells(breakdown)];
      if (!breaking || Object.keys(others).length === 0) return [nestedRow(detector.name, ...whole)];
      return [
        nestedRow(`${detector.name}, breaking`, ...rateCells(breaking), '', '', ...countCells(breaking)),
        nestedRow(`${detector.name}, all severities`, ...whole),
      ];
    });
    return rows.length > 0 ? [row(originTitle(origin)), ...rows] : [];
  });
}
