import { canonicalJson, compareText, groupBy, opaqueId, sortBy } from '../../corpus/model/canonical.js';
import type { Change } from '../../corpus/model/change.js';
import type { Edit } from '../../corpus/model/edit.js';
import type { Case, Manifest } from '../../corpus/model/manifest.js';
import { changeTable } from './change-lines.js';
import { type InstallRecord, installRecordOf } from './install-records.js';
import { joinLines, renderJsonLines } from './json-lines.js';
import { type PairLabel, renderLabelTable } from './label-table.js';
import { linkedPackagesOf } from './pins.js';
import {
  type CaseRecord,
  changeFileOf,
  type EditRecord,
  formatVersion,
  hashedKey,
  headerFile,
  keyedChanges,
  labelFileOf,
  plainKey,
} from './records.js';
import { type Files, seal } from './seal.js';

export type ManifestContent = Omit<Manifest, 'digest' | 'version'> & Partial<Pick<Manifest, 'version'>>;

/** A manifest's bytes. They don't depend on the order of sources, cases, changes, labels or exclusions. */
export function renderManifest(content: ManifestContent): { digest: string; files: Files } {
  const { version = formatVersion, name, seed, generator, compiler } = content;
  const sources = sortBy(
    content.sources,
    (source) => source.name,
    (source) => source.id,
  );
  const casesOf = groupBy(
    sortBy(content.cases, ({ id }) => id),
    ({ source }) => source,
  );
  const cases = sources.flatMap(({ id }) => casesOf.get(id) ?? []);
  if (cases.length !== content.cases.length) throw new Error('every case needs exactly one source');

  const changes = keyedChanges(cases.flatMap((each) => each.changes));
  const keyOf = (change: Change): string => (changes.has(change.id) ? change.id : hashedKey(change));
  const sharingChanges = groupBy(sources, ({ sdk }) => (version === 1 ? 'changes.jsonl' : changeFileOf(sdk.name)));
  const changeFiles: [string, string][] = [];
  const changesOf = new Map<Case, Pick<CaseRecord, 'changes' | 'changeLines'>>();
  for (const [file, sharing] of sharingChanges) {
    const own = sharing.flatMap(({ id }) => casesOf.get(id) ?? []);
    const table = changeTable(own.flatMap((each) => each.changes));
    changeFiles.push([file, joinLines(table.changes.map((change) => leadingWith(change, 'id', 'element', 'kind')))]);
    for (const each of own) {
      if (version === 1) changesOf.set(each, { changes: each.changes.map(keyOf).sort(compareText).join(' ') });
      else changesOf.set(each, { changeLines: table.runsOf(each.changes) });
    }
  }
  const shared: Shared = { edits: new Map(), traces: new Map(), installs: new Map() };
  const records = cases.map((each) => ({ ...recordOf(each, shared), ...changesOf.get(each) }));
  const exclusions = sortBy(
    content.exclusions,
    ({ source }) => source,
    (each) => canonicalJson(each),
  );

  const texts: [string, string][] = [
    [headerFile, `${JSON.stringify({ version, name, seed, generator, compiler }, null, 2)}\n`],
    ['sources.jsonl', joinLines(sources.map((source) => leadingWith(source, 'name', 'id', 'pin', 'sdk')))],
    ['cases.jsonl', joinLines(records.map((record) => leadingWith(record, 'id', 'source', 'origin')))],
    ...changeFiles,
    ['edits.jsonl', joinLines(valuesByKey(shared.edits).flatMap((set) => set.map((edit) => leadingWith(edit, 'key'))))],
    ['installs.jsonl', joinLines(valuesByKey(shared.installs).map((each) => leadingWith(each, 'key', 'missing')))],
    ['packages.jsonl', joinLines(linkedPackagesOf(content).map((pin) => leadingWith(pin, 'name', 'version')))],
    ['traces.jsonl', renderJsonLines(valuesByKey(shared.traces))],
    ['exclusions.jsonl', joinLines(exclusions.map((each) => leadingWith(each, 'source', 'scope', 'reason')))],
    ...sources.map((source): [string, string] => [
      labelFileOf(source),
      renderLabelTable((casesOf.get(source.id) ?? []).flatMap((each) => pairLabels(each, keyOf))),
    ]),
  ];
  // An empty file would not survive every kind of copy.
  return seal(new Map(texts.filter(([, text]) => text !== '').map(([file, text]) => [file, Buffer.from(text)])));
}

interface Shared {
  readonly edits: Map<string, EditRecord[]>;
  readonly installs: Map<string, InstallRecord>;
  readonly traces: Map<string, unknown>;
}

function recordOf(frozen: Case, shared: Shared): CaseRecord {
  const { labels: _labels, changes: _changes, edits, after, trace, installed, ...rest } = frozen;
  if (!plainKey.test(rest.id)) throw new Error(`"${rest.id}" can't be the id of a case`);
  const traceKey = trace === undefined ? undefined : opaqueId(trace);
  if (traceKey) shared.traces.set(traceKey, { key: traceKey, trace });
  const install = installed && installRecordOf(installed);
  if (install) shared.installs.set(install.key, install);
  return {
    ...rest,
    installed: install?.key,
    edits: shareEdits(edits, shared),
    after: after.kind === 'edited' ? { kind: 'edited', edits: shareEdits(after.edits, shared) } : after,
    trace: traceKey,
  };
}

/** The sort is stable, so insertions at one offset keep their order. */
function shareEdits(edits: readonly Edit[], shared: Shared): string | undefined {
  if (edits.length === 0) return undefined;
  const inOrder = sortBy(
    edits,
    ({ file }) => file,
    ({ start }) => start,
    ({ end }) => end,
  );
  const key = opaqueId(inOrder);
  const byFile = [...groupBy(inOrder, ({ file }) => file)];
  shared.edits.set(
    key,
    byFile.map(([file, own]) => ({ key, file, spans: own.map(spanOf) })),
  );
  return key;
}

const spanOf = ({ start, end, text, change }: Edit): EditRecord['spans'][number] =>
  change === undefined ? [start, end, text] : [start, end, text, change];

function pairLabels({ id, changes, labels }: Case, keyOf: (change: Change) => string): PairLabel[] {
  const pairs = new Map(changes.map((change) => [change.id, `${id}:${keyOf(change)}`]));
  return labels.map(({ change, ...site }) => {
    const pair = pairs.get(change);
    if (!pair) throw new Error(`a label of case ${id} names the change ${change}, which the case lacks`);
    return { pair, site };
  });
}

function valuesByKey<T>(values: ReadonlyMap<string, T>): T[] {
  return sortBy(values, ([key]) => key).map(([, value]) => value);
}

/** Canonical JSON, but with the keys that tell a reader what the line is about at its start. */
function leadingWith<T extends object>(record: T, ...first: (keyof T & string)[]): string {
  const leading: string[] = first;
  const members = sortBy(
    Object.entries(record).filter(([, value]) => value !== undefined),
    ([key]) => (leading.includes(key) ? leading.indexOf(key) : leading.length),
    ([key]) => key,
  );
  return `{${members.map(([key, value]) => `${JSON.stringify(key)}:${canonicalJson(value)}`).join(',')}}`;
}
