import fc from 'fast-check';
import { expect, it } from 'vitest';
import { shardOf, shardSetFault } from '../../corpus/model/shard.js';

it('puts each item in one shard, evenly, whatever the order', () => {
  const splits = fc.property(
    fc.array(fc.integer({ min: 1, max: 50 })),
    fc.integer({ min: 1, max: 6 }),
    (weights, count) => {
      const items = weights.map((weight, at) => ({ key: `k${at}`, weight }));
      const split = (given: typeof items) =>
        Array.from({ length: count }, (_, at) =>
          shardOf(
            given,
            { index: at + 1, count },
            (i) => i.key,
            (i) => i.weight,
          ),
        );
      const shards = split(items);
      expect(
        shards
          .flat()
          .map(({ key }) => key)
          .sort(),
      ).toEqual(items.map(({ key }) => key).sort());
      expect(split(items.toReversed()).map((shard) => shard.toReversed())).toEqual(shards);
      const loads = shards.map((shard) => shard.reduce((sum, { weight }) => sum + weight, 0));
      expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(Math.max(0, ...weights));
    },
  );
  fc.assert(splits, { seed: 1 });
});

it('names a missing, repeated or foreign shard', () => {
  const shard = (path: string, index: number, count: number) => ({ path, index, count });
  expect(shardSetFault([shard('b', 2, 2), shard('a', 1, 2)])).toBeUndefined();
  expect(shardSetFault([shard('a', 1, 3), shard('c', 3, 3)])).toBe('shard 2/3 is missing');
  expect(shardSetFault([shard('a', 1, 2), shard('b', 1, 2)])).toBe('shard 1/2 is repeated: a and b');
  expect(shardSetFault([shard('a', 1, 2), shard('b', 2, 3)])).toBe('b is one of 3 shards, but a is one of 2');
});
