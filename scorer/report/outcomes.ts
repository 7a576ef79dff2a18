import type { Rate } from '../../corpus/model/rate.js';
import type { Score } from '../score-format.js';
import { originsOf } from '../slices.js';
import { type Block, heading, paragraph, row, table } from './document.js';
import { rateCells, rateHeader } from './score-table.js';

/** What the ledger says happened to a tool's patches. */
export interface OutcomeAxes {
  readonly mergeRate: Rate;
  readonly routingAccuracy: Rate;
  readonly costPerMergedPatch: { readonly tokens: Rate; readonly wallMs: Rate };
}

const mean = ({ value, n }: Rate, digits: number, divisor = 1): string =>
  `${value === null ? 'n/a' : (value / divisor).toFixed(digits)} (n=${n})`;

export function fiveAxes(
  scores: readonly Score[],
  { mergeRate, routingAccuracy, costPerMergedPatch }: OutcomeAxes,
): Block[] {
  const detection = scores.flatMap((score) =>
    originsOf(score).map(([origin, split]) => row(`${score.detector.name}, ${origin}`, ...rateCells(split))),
  );
  const { tokens, wallMs } = costPerMergedPatch;
  return [
    heading('Five axes'),
    ...table(['on the corpus', ...rateHeader], detection),
    ...table(
      ['', 'merge rate', 'routing accuracy', 'tokens per merged patch', 'seconds per merged patch'],
      [row('in the ledger', { rate: mergeRate }, { rate: routingAccuracy }, mean(tokens, 0), mean(wallMs, 1, 1000))],
    ),
    paragraph(
      'The ledger is recorded, not gated. corpus outcomes report splits its axes, and counts what is pending or unknown.',
    ),
  ];
}
