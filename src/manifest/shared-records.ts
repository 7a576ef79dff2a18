import { join } from 'node:path';
import type { z } from 'zod';
import { groupBy } from '../../corpus/model/canonical.js';
import { type Change, changeSchema } from '../../corpus/model/change.js';
import type { Edit } from '../../corpus/model/edit.js';
import { type InstallPins, linkedPinSchema } from '../../corpus/model/install-pins.js';
import type { Case } from '../../corpus/model/manifest.js';
import { lazy, memo } from '../../corpus/model/memo.js';
import { changesOn } from './change-lines.js';
import { installPinsOf, installRecordSchema } from './install-records.js';
import { malformed, parseJsonLines, parseStored, splitLines } from './json-lines.js';
import { type CaseRecord, changeFileOf, editRecordSchema, keyedChanges, traceRecordSchema } from './records.js';

/** What a case's record names. `place` is the record's own, for errors. */
export interface SharedRecords {
  changes(record: CaseRecord, packageName: string, place: string): Change[];
  edits(key: string | undefined, place: string): Edit[];
  install(key: string, place: string): InstallPins;
  trace(key: string, place: string): Case['trace'];
}

/** A line starts with its key, so it can be found without being parsed. A package's key is `name@version`. */
const keyPattern = /^\{"key":"([^"]*)"|^\{"name":"([^"]*)","version":"([^"]*)"/;

function keyOf(line: string): string {
  const [, key, name, version] = keyPattern.exec(line) ?? [];
  return key ?? `${name}@${version}`;
}

/** Parses a line when a case first names it, and then keeps it for the cases that share it. */
export function sharedRecords(text: (file: string) => string, folder: string): SharedRecords {
  function byKey<T>(file: string, what: string, schema: z.ZodType<T>): (key: string, place: string) => [T, ...T[]] {
    const lines = lazy(() => groupBy(splitLines(text(file)).entries(), ([, line]) => keyOf(line)));
    const parsed = memo((key: string) =>
      (lines().get(key) ?? []).map(([index, line]) => parseStored(line, `${join(folder, file)}:${index + 1}`, schema)),
    );
    return (key, place) => {
      const [first, ...others] = parsed(key);
      return [found(first, `${what} ${key}`, place), ...others];
    };
  }
  const editSets = byKey('edits.jsonl', 'set of edits', editRecordSchema);
  const installs = byKey('installs.jsonl', 'install', installRecordSchema);
  const packages = byKey('packages.jsonl', 'package', linkedPinSchema);
  const traces = byKey('traces.jsonl', 'trace', traceRecordSchema);

  const changesOfPackage = memo((name: string) => {
    const [lines, path] = [splitLines(text(changeFileOf(name))), join(folder, changeFileOf(name))];
    return memo((line: number): Change | undefined => {
      const written = lines[line - 1];
      return written === undefined ? undefined : parseStored(written, `${path}:${line}`, changeSchema);
    });
  });
  const changesOfVersion1 = lazy(() =>
    keyedChanges(parseJsonLines(text('changes.jsonl'), join(folder, 'changes.jsonl'), changeSchema)),
  );

  return {
    changes: ({ changeLines, changes = '' }, packageName, place) =>
      changeLines === undefined
        ? changes.split(' ').flatMap((key) => (key ? found(changesOfVersion1().get(key), `change ${key}`, place) : []))
        : changesOn(changeLines, changesOfPackage(packageName), place),
    edits: (key, place) =>
      (key === undefined ? [] : editSets(key, place)).flatMap(({ file, spans }) =>
        spans.map(([start, end, text, change]) => ({
          file,
          start,
          end,
          text,
          ...(change !== undefined && { change }),
        })),
      ),
    install: (key, place) => installPinsOf(installs(key, place)[0], (id) => packages(id, place)[0]),
    trace: (key, place) => traces(key, place)[0].trace,
  };
}

function found<T>(value: T | undefined, what: string, place: string): T {
  if (value === undefined) throw malformed(place, `there is no ${what}`);
  return value;
}
