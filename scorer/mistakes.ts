import { sortBy } from '../corpus/model/canonical.js';
import { origins, severities } from '../corpus/model/vocabulary.js';
import type { JudgedCase } from './judged-case.js';
import type { FalseLines, Miss, Score } from './score-format.js';

type FalsePositive = Omit<FalseLines, 'lines'> & { line: number };
export type Mistake = ({ mistake: 'miss' } & Miss) | ({ mistake: 'false-positive' } & FalsePositive);

export function missesOf({ subject, source, sites, found }: JudgedCase): Miss[] {
  return sites
    .filter((site) => site.label.verdict === 'affected' && !found.has(site))
    .map(({ label: { file, line, column, rung, evidence }, change: { id, element, kind, severity } }) => ({
      case: subject.id,
      source: source.name,
      origin: subject.origin,
      file,
      line,
      column,
      change: id,
      element,
      kind,
      severity,
      rung,
      evidence,
    }));
}

export function falseLinesOf({ subject, source }: JudgedCase, batches: JudgedCase['falsePositives']): FalseLines[] {
  return batches.map(({ file, lines, reason, claim: { change, named, rule, kind, rung, severity } }) => {
    const only = named?.length === 1 ? named[0] : undefined;
    return {
      case: subject.id,
      source: source.name,
      origin: subject.origin,
      file,
      change: only?.id ?? change,
      element: only?.element,
      rule,
      kind,
      rung,
      severity,
      reason,
      lines: [...lines],
    };
  });
}

export const lineCount = (batches: readonly { readonly lines: readonly number[] }[]): number =>
  batches.reduce((total, { lines }) => total + lines.length, 0);

/** Each miss and each false positive on its own: origins apart, breaking first, then in source order. */
export function listMistakes({ misses, falsePositives }: Pick<Score, 'misses' | 'falsePositives'>): Mistake[] {
  return sortBy<Mistake>(
    [
      ...falsePositives.flatMap(({ lines, ...rest }) =>
        lines.map((line): Mistake => ({ mistake: 'false-positive', ...rest, line })),
      ),
      ...misses.map((miss): Mistake => ({ mistake: 'miss', ...miss })),
    ],
    ({ origin }) => origins.indexOf(origin),
    ({ severity }) => severities.indexOf(severity),
    ({ source }) => source,
    (mistake) => mistake.case,
    ({ file }) => file,
    ({ line }) => line,
  );
}
