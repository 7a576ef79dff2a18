import { compareText } from '../../corpus/model/canonical.js';
import { type Change, nameOf } from '../../corpus/model/change.js';
import type { Label } from '../../corpus/model/label.js';
import type { Case, Manifest } from '../../corpus/model/manifest.js';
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

/** The cases that may have a row, each with its source's name. The labels of the others need not be read. */
function casesFor({ sources, cases }: Manifest, filter: LabelFilter): [Case, string][] {
  const names = new Map(sources.map(({ id, name }) => [id, name]));
  const allows = (key: FilterKey, value: string): boolean => filter[key]?.includes(value) ?? true;
  return cases
    .map((each): [Case, string] => [each, names.get(each.source) ?? each.source])
    .filter(([{ id, origin }, source]) => allows('case', id) && allows('source', source) && allows('origin', origin));
}

/** They are read anew each time, since all the rows of a large manifest are too many to hold. */
export function labelRows(manifest: Manifest, filter: LabelFilter = {}): Iterable<LabelRow> {
  return { [Symbol.iterator]: () => rowsOf(manifest, filter) };
}

function* rowsOf(manifest: Manifest, filter: LabelFilter): Generator<LabelRow> {
  for (const [{ id, origin, changes, labels }, source] of casesFor(manifest, filter)) {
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
export function checkFilter(manifest: Manifest, filter: LabelFilter): void {
  const valid: Record<FilterKey, (cases: readonly Case[]) => readonly string[]> = {
    case: (cases) => cases.map(({ id }) => id),
    source: () => manifest.sources.map(({ name }) => name),
    origin: () => origins,
    change: (cases) => cases.flatMap(({ changes }) => changes.map(({ id }) => id)),
    element: (cases) => cases.flatMap(({ changes }) => changes.map(({ element }) => element)),
    kind: () => changeKinds,
    severity: () => severities,
    file: (cases) => cases.flatMap(({ labels }) => [...new Set(labels.map(({ file }) => file))]),
    verdict: () => verdicts,
    rung: () => rungs,
  };
  const chosen = casesFor(manifest, filter).map(([each]) => each);
  for (const key of filterKeys) {
    if (filter[key]?.every((value) => valid[key](chosen).includes(value)) ?? true) continue;
    const known = new Set(valid[key](manifest.cases));
    const unknown = filter[key]?.find((value) => !known.has(value));
    if (unknown === undefined) continue;
    throw new CorpusError(`--${key}: no label can have "${unknown}"`, suggest(unknown, [...known].sort(compareText)));
  }
}

/**
 * A uniform draw without replacement, in the rows' own order. With one seed, a larger sample holds a smaller one.
 * It goes through the rows twice, and holds only those that it draws.
 */
export function sampleOf<T>(rows: Iterable<T>, size: number, seed: number): T[] {
  const places = Array.from(rows, (_row, index) => index);
  const drawn = new Set(seeded('labels', seed).shuffle(places).slice(0, size));
  const sample: T[] = [];
  let place = 0;
  for (const row of rows) if (drawn.has(place++)) sample.push(row);
  return sample;
}

/** The question that a label answers. It names what may be shown, so that a new field stays hidden. */
export function blinded(row: LabelRow) {
  const { source, origin, change, name, element, kind, severity, operation, value, from, to, note } = row;
  const changed = { change, name, element, kind, severity, operation, value, from, to, note };
  return { case: row.case, source, origin, ...changed, file: row.file, line: row.line, column: row.column };
}
