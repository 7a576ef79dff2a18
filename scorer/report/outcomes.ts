import type { Rate } from '../../corpus/model/rate.js';
import type { Score } from '../score-format.js';
import { originsOf } from '../slices.js';
import { type Block, heading, nestedRow, paragraph, row, table } from './document.js';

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
  const detection = (axis: 'precision' | 'recall') => [
    row(axis),
    ...scores.flatMap((score) =>
      originsOf(score).map(([origin, split]) =>
        nestedRow(`${score.detector.name}, ${origin}`, { rate: split[axis], interval: split.intervals[axis] }),
      ),
    ),
  ];
  return [
    heading('Five axes'),
    ...table(
      ['axis', 'value'],
      [
        ...detection('precision'),
        ...detection('recall'),
        row('merge rate', { rate: mergeRate }),
        row('routing accuracy', { rate: routingAccuracy }),
        row('cost per merged patch'),
        nestedRow('tokens', mean(costPerMergedPatch.tokens, 0)),
        nestedRow('seconds', mean(costPerMergedPatch.wallMs, 1, 1000)),
      ],
    ),
    paragraph(
      'The last three come from the ledger, not from the corpus. They are recorded, not gated; corpus outcomes report splits them.',
    ),
  ];
}
