import { join } from 'node:path';
import type { z } from 'zod';
import { append, groupBy } from '../../corpus/model/canonical.js';
import type { Label } from '../../corpus/model/label.js';
import {
  type Case,
  caseSchema,
  exclusionSchema,
  type Manifest,
  type Source,
  sourceSchema,
} from '../../corpus/model/manifest.js';
import { lazy, memo } from '../../corpus/model/memo.js';
import { malformed, parseJsonLines, parseStored, splitLines } from './json-lines.js';
import { parseLabelTable } from './label-table.js';
import { loadLabelsLazily } from './lazy-labels.js';
import { caseRecordSchema, hashedKey, headerFile, headerSchema, labelFileOf } from './records.js';
import { digestOf, type Files } from './seal.js';
import { type SharedRecords, sharedRecords } from './shared-records.js';

/**
 * Reads files whose seal has been checked. `folder` names them in errors. All but a case's id, source and origin is
 * parsed when it is first read, so that a few cases of a large manifest cost little more than they would alone.
 */
export function parseManifest(files: Files, folder: string): Manifest {
  const text = (file: string): string => files.get(file)?.toString() ?? '';
  const records = <T>(file: string, schema: z.ZodType<T>): T[] =>
    parseJsonLines(text(file), join(folder, file), schema);

  const header = parseStored(text(headerFile), join(folder, headerFile), headerSchema);
  const sources = records('sources.jsonl', sourceSchema);
  const sourcesById = new Map(sources.map((source) => [source.id, source]));
  const shared = sharedRecords(text, folder);

  const seen = new Set<string>();
  const cases = splitLines(text('cases.jsonl')).map((line, index) => {
    const place = `${join(folder, 'cases.jsonl')}:${index + 1}`;
    const head = parseStored(`${headPattern.exec(line)?.[0] ?? line}}`, place, headSchema);
    const source = sourcesById.get(head.source);
    if (!source) throw malformed(place, `there is no source ${head.source}`);
    if (seen.has(head.id)) throw malformed(place, `the case ${head.id} is repeated`);
    seen.add(head.id);
    return withRest(head, source, line, place, shared);
  });

  const casesOf = groupBy(cases, ({ source }) => source);
  loadLabelsLazily(cases, (id) => {
    const source = sourcesById.get(id);
    const own = casesOf.get(id) ?? [];
    return source ? labelsOf(own, text(labelFileOf(source)), join(folder, labelFileOf(source))) : new Map();
  });
  return {
    digest: digestOf(files),
    ...header,
    sources,
    cases,
    exclusions: records('exclusions.jsonl', exclusionSchema),
  };
}

/** A case's line starts with these keys. */
const headSchema = caseSchema.pick({ id: true, source: true, origin: true });
const headPattern = /^\{"id":.*?"origin":"\w*"/s;
type Head = z.infer<typeof headSchema>;

type Rest = Omit<Case, keyof Head | 'labels'>;

function withRest(head: Head, { sdk }: Source, line: string, place: string, shared: SharedRecords): Case {
  const record = lazy(() => parseStored(line, place, caseRecordSchema));
  const named = <T>(key: string | undefined, read: (key: string, place: string) => T): T | undefined =>
    key === undefined ? undefined : read(key, place);
  const readers: { readonly [key in keyof Required<Rest>]: () => Rest[key] } = {
    changes: () => shared.changes(record(), sdk.name, place),
    edits: () => shared.edits(record().edits, place),
    after: () => {
      const { after } = record();
      return after.kind === 'edited' ? { kind: 'edited', edits: shared.edits(after.edits, place) } : after;
    },
    installed: () => named(record().installed, shared.install),
    trace: () => named(record().trace, shared.trace),
    companions: () => record().companions,
    replacements: () => record().replacements,
    partial: () => record().partial,
    blindSpots: () => record().blindSpots,
    migration: () => record().migration,
    credit: () => record().credit,
  };
  for (const [key, read] of Object.entries<() => unknown>(readers)) {
    Object.defineProperty(head, key, { get: lazy(read), enumerable: true });
  }
  return head as Case;
}

/** Of the cases of one source. */
function labelsOf(cases: readonly Case[], table: string, path: string): Map<Case, Label[]> {
  const byId = new Map(cases.map((each) => [each.id, each]));
  const ids = memo(({ changes }: Case) => new Map(changes.map(({ id }) => [id, id])));
  const hashes = memo(({ changes }: Case) => new Map(changes.map((change) => [hashedKey(change), change.id])));
  const pairOf = memo((pair: string): [Case, string] | undefined => {
    const [id = '', key = ''] = pair.split(':');
    const owner = byId.get(id);
    const change = owner && (key.startsWith('~') ? hashes : ids)(owner).get(key);
    return owner && change !== undefined ? [owner, change] : undefined;
  });

  const labels = new Map<Case, Label[]>();
  parseLabelTable(table, path, ({ pair, site }) => {
    const found = pairOf(pair);
    if (found) append(labels, found[0], { change: found[1], ...site });
    return found !== undefined;
  });
  return labels;
}
