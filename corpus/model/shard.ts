import { sortBy } from './canonical.js';

/** Part `index` of `count`, counting from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/**
 * The items of one shard, in their given order. Heaviest first, each item goes to the lightest shard so far, so no
 * two shards differ by more than one item's weight. The split depends on the keys and weights, never on the order.
 */
export function shardOf<T>(
  items: readonly T[],
  { index, count }: Shard,
  keyOf: (item: T) => string,
  weightOf: (item: T) => number = () => 1,
): T[] {
  const loads = Array.from({ length: Math.min(count, items.length) }, () => 0);
  const mine = new Set<T>();
  for (const item of sortBy(items, (each) => -weightOf(each), keyOf)) {
    const least = loads.reduce((a, b) => Math.min(a, b));
    const lightest = loads.indexOf(least);
    loads[lightest] = least + weightOf(item);
    if (lightest === index - 1) mine.add(item);
  }
  return items.filter((item) => mine.has(item));
}

/** Why these shards are not each part of one split exactly once. `path` names a shard for the user. */
export function shardSetFault(shards: readonly (Shard & { readonly path: string })[]): string | undefined {
  const [first] = shards;
  if (!first) return 'there are no shards';
  const seen = new Map<number, string>();
  for (const { path, index, count } of shards) {
    if (count !== first.count) return `${path} is one of ${count} shards, but ${first.path} is one of ${first.count}`;
    const earlier = seen.get(index);
    if (earlier !== undefined) return `shard ${index}/${count} is repeated: ${earlier} and ${path}`;
    seen.set(index, path);
  }
  const missing: string[] = [];
  for (let index = 1; index <= first.count && missing.length < 20; index++) {
    if (!seen.has(index)) missing.push(`${index}/${first.count}`);
  }
  if (missing.length === 0) return undefined;
  return missing.length === 1 ? `shard ${missing[0]} is missing` : `shards ${missing.join(', ')} are missing`;
}
