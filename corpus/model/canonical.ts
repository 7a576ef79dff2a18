import { createHash } from 'node:crypto';

/** Orders by UTF-16 code unit, which no locale changes. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

type SortKey = string | number;

/** A sorted copy, ordered by the first key that differs. */
export function sortBy<T>(items: Iterable<T>, ...keys: ((item: T) => SortKey)[]): T[] {
  return [...items].sort((a, b) => {
    for (const key of keys) {
      const left = key(a);
      const right = key(b);
      if (left !== right) return left < right ? -1 : 1;
    }
    return 0;
  });
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

export function append<K, T>(groups: Map<K, T[]>, key: K, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** JSON with sorted keys, so that equal values are equal bytes. */
export function canonicalJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, (_key, member: unknown) => withSortedKeys(member), indent);
}

function withSortedKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(sortBy(Object.entries(value), ([key]) => key));
}

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** A short name for a value. It says nothing about the value, so a detector may see it. */
export function opaqueId(value: unknown): string {
  return sha256(canonicalJson(value)).slice(0, 12);
}
