import { compareText, sortBy } from '../../corpus/model/canonical.js';
import { type Change, nameOf } from '../../corpus/model/change.js';
import type { Label } from '../../corpus/model/label.js';
import type { Manifest } from '../../corpus/model/manifest.js';
import { seeded } from '../../corpus/model/random.js';
import { changeKinds, type Origin, origins, rungs, severities, verdicts } from '../../corpus/model/vocabulary.js';
import { CorpusError, suggest } from '../io/errors.js';

/** A label that stands alone, as `corpus labels --json` prints it. */
export interface LabelRow extends Label, Omit<Change, 'id'> {
  readonly case: string;
  readonly source: string;
  readonly origin: Origin;
  readonly name: string;
}

export const filterKeys = [
  'case',
  'source',
  'origin',
  'change',
  'element',
  'kind',
  'severity',
  'file',
  'verdict',
  'rung',
] as const;
type FilterKey = (typeof filterKeys)[number];

/** For each key, the values that a row may have. */
export type LabelFilter = { readonly [key in FilterKey]?: readonly string[] };

export function* labelRows({ sources, cases }: Manifest, filter: LabelFilter = {}): Generator<LabelRow> {
  const names = new Map(sources.map(({ id, name }) => [id, name]));
  for (const { id, source: sourceId, origin, changes, labels } of cases) {
    const source = names.get(sourceId) ?? sourceId;
    const byId = new Map(changes.map(({ id: change, ...facts }) => [change, facts]));
    for (const { change, ...site } of labels) {
      const facts = byId.get(change);
      if (!facts) throw new Error(`the case ${id} has no change ${change}`);
      const row = { case: id, source, origin, change, name: nameOf(facts.element), ...facts, ...site };
      if (filterKeys.every((key) => filter[key]?.includes(row[key]) ?? true)) yield row;
    }
  }
}

/** A misspelt value would select nothing, and read as "there are none". */
export function checkFilter({ sources, cases }: Manifest, filter: LabelFilter): void {
  const changes = cases.flatMap((each) => each.changes);
  const valid: Record<FilterKey, () => readonly string[]> = {
    case: () => cases.map(({ id }) => id),
    source: () => sources.map(({ name }) => name),
    origin: () => origins,
    change: () => changes.map(({ id }) => id),
    element: () => changes.map(({ element }) => element),
    kind: () => changeKinds,
    severity: () => severities,
    file: () => cases.flatMap(({ labels }) => labels.map(({ file }) => file)),
    verdict: () => verdicts,
    rung: () => rungs,
  };
  for (const key of filterKeys) {
    const known = new Set(filter[key] ? valid[key]() : []);
    const unknown = filter[key]?.find((value) => !known.has(value));
    if (unknown === undefined) continue;
    throw new CorpusError(`--${key}: no label can have "${unknown}"`, suggest(unknown, [...known].sort(compareText)));
  }
}

/** A uniform draw without replacement, in the rows' own order. With one seed, a larger sample holds a smaller one. */
export function sampleOf<T>(rows: Iterable<T>, size: number, seed: number): T[] {
  const drawn = seeded('labels', seed).shuffle([...rows].entries());
  return sortBy(drawn.slice(0, size), ([index]) => index).map(([, row]) => row);
}

/** The question that a label answers. It names what may be shown, so that a new field stays hidden. */
export function blinded(row: LabelRow) {
  const { source, origin, change, name, element, kind, severity, operation, value, from, to, note } = row;
  const changed = { change, name, element, kind, severity, operation, value, from, to, note };
  return { case: row.case, source, origin, ...changed, file: row.file, line: row.line, column: row.column };
}
