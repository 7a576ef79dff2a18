import { createHash } from 'node:crypto';
import { canonicalJson } from './canonical.js';

/** A seeded stream of choices. Streams with different names never affect each other. */
export interface Random {
  /** In [0, 1). */
  next(): number;
  /** An integer in [0, bound). */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T | undefined;
  shuffle<T>(items: Iterable<T>): T[];
  /** An independent stream, whatever this one has drawn so far. */
  fork(name: string): Random;
}

export function seeded(...name: (string | number)[]): Random {
  const digest = createHash('sha256').update(canonicalJson(name)).digest();
  const next = sfc32(digest.readUInt32BE(0), digest.readUInt32BE(4), digest.readUInt32BE(8), digest.readUInt32BE(12));
  const below = (bound: number): number => Math.floor(next() * bound);
  return {
    next,
    below,
    pick: (items) => items[below(items.length)],
    shuffle: (items) =>
      [...items]
        .map((item) => ({ item, rank: next() }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
    fork: (branch) => seeded(...name, branch),
  };
}

/** The small fast counting generator: 32-bit integer arithmetic only, so every machine agrees. */
function sfc32(a: number, b: number, c: number, counter: number): () => number {
  return () => {
    const output = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return (output >>> 0) / 2 ** 32;
  };
}
