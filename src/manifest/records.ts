import { z } from 'zod';
import { canonicalJson, groupBy, opaqueId } from '../../corpus/model/canonical.js';
import type { Change } from '../../corpus/model/change.js';
import { caseSchema, packagePinSchema, type Source } from '../../corpus/model/manifest.js';

/** The records of a manifest on disk. What cases share is written once, and named by a key. */
export const formatVersion = 2;

export const headerFile = 'manifest.json';

/** What one shard of a freeze has in place of the header. */
export const shardFile = 'shard.json';

export const headerSchema = z.strictObject({
  version: z.literal([1, formatVersion]),
  name: z.string(),
  seed: z.int(),
  generator: z.string(),
  compiler: z.string(),
});

/** All the edits that one set makes in one file, each as start, end, text and, in an SDK, its change. */
export const editRecordSchema = z.strictObject({
  key: z.string(),
  file: z.string(),
  spans: z.array(z.tuple([z.int().min(0), z.int().min(0), z.string(), z.string().optional()])),
});
export type EditRecord = z.infer<typeof editRecordSchema>;

export const traceRecordSchema = z.strictObject({ key: z.string(), trace: z.json() });

export const caseRecordSchema = caseSchema.omit({ labels: true }).extend({
  /** Runs of lines in the file of its package's changes. */
  changeLines: z.string().optional(),
  /** In their place in version 1: keys in changes.jsonl, with spaces between them. */
  changes: z.string().optional(),
  /** The key of a set of edits. */
  edits: z.string().optional(),
  after: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('edited'), edits: z.string().optional() }),
    z.strictObject({ kind: z.literal('published'), package: packagePinSchema }),
  ]),
  /** The key of an install. */
  installed: z.string().optional(),
  /** The key of a trace. */
  trace: z.string().optional(),
});
export type CaseRecord = z.infer<typeof caseRecordSchema>;

export const plainKey = /^[\w.-]+$/;

/** A change's key is its id. Users may write ids of their own, so one that is odd or shared gives way to a hash. */
export function keyedChanges(changes: Iterable<Change>): Map<string, Change> {
  const keyed = new Map<string, Change>();
  for (const [id, sharing] of groupBy(changes, (change) => change.id)) {
    const isKey = plainKey.test(id) && (sharing.length === 1 || new Set(sharing.map(jsonOf)).size === 1);
    for (const change of sharing) keyed.set(isKey ? id : hashedKey(change), change);
  }
  return keyed;
}

export const hashedKey = (change: Change): string => `~${opaqueId(change)}`;

const jsonOf = (change: Change): string => canonicalJson(change);

export const labelFileOf = ({ id, name }: Source): string => `labels/${fileName(name, id)}.tsv`;

export const changeFileOf = (packageName: string): string => `changes/${fileName(packageName, packageName)}.jsonl`;

/** Lower case and short, so that it is the same name on every file system. */
function fileName(name: string, id: string): string {
  const slug = name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(-60)
    .replace(/^-|-$/g, '');
  return `${slug || 'source'}-${opaqueId(id).slice(0, 8)}`;
}
