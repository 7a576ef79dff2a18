import { groupBy } from '../../../corpus/model/canonical.js';

/**
 * Hands out work to lanes. A lane keeps to one group while it lasts, as it has that source parsed. Then it starts an
 * untouched group, and at the end helps with the longest that is left.
 */
export function groupedQueue<T>(items: readonly T[], groupOf: (item: T) => string): () => Generator<T> {
  const groups = [...groupBy(items, groupOf).values()];
  const untouched = [...groups];
  const longest = (): T[] => groups.reduce((best, group) => (group.length > best.length ? group : best), []);
  return function* lane() {
    for (let group = untouched.shift() ?? longest(); group.length > 0; group = untouched.shift() ?? longest()) {
      for (let item = group.shift(); item !== undefined; item = group.shift()) yield item;
    }
  };
}
