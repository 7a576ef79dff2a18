import { groupBy, sortBy } from '../../corpus/model/canonical.js';
import { rungs } from '../../corpus/model/vocabulary.js';
import type { Site } from '../../corpus/sites/site.js';
import { isInClosingTag } from '../../corpus/sites/syntax.js';

/** One site for each span and element, by file and position. */
export function merged(found: readonly Site[]): Site[] {
  const byFile = groupBy(found, ({ node }) => node.getSourceFile().fileName);
  return sortBy(byFile, ([name]) => name).flatMap(([, inFile]) => {
    const sites = [...groupBy(inFile, ({ element }) => element.declarations[0]).values()]
      .flatMap((some) => [...groupBy(some, spanOf).values()])
      .flatMap((same) => (same.length === 1 ? same : bestOf(same)))
      // A closing tag has to follow its opening one, and is no break of its own.
      .map((site) => (isInClosingTag(site.node) ? { ...site, certain: false } : site));
    return sortBy(
      sites,
      ({ start }) => start,
      ({ element }) => element.path,
    );
  });
}

const spanOf = ({ start, form, value }: Site): string | number => (form === 'value' ? `${start} ${value}` : start);

/** With the best that any way of finding it knew. */
function bestOf(all: readonly Site[]): Site | [] {
  // A call's site knows its own rung and call; the read of the same name knows only those of its receiver.
  const called = all.filter(({ form }) => form === 'call');
  const group = called.length > 0 ? called : all;
  const [best] = sortBy(
    group,
    ({ rung }) => rungs.indexOf(rung),
    ({ form }) => Number(form === 'read'),
  );
  if (!best) return [];
  return {
    ...best,
    evidence: all.some(({ evidence }) => evidence === 'symbol') ? 'symbol' : best.evidence,
    certain: group.some(({ certain }) => certain),
    exportName: all.find(({ exportName }) => exportName)?.exportName,
    opaqueValue: group.some(({ opaqueValue }) => opaqueValue),
    calls: [...new Set(group.flatMap(({ calls }) => calls))],
    via: unionOf(group.map(({ via }) => via)),
  };
}

function unionOf<T>(sets: readonly ReadonlySet<T>[]): ReadonlySet<T> {
  const [first = new Set<T>(), ...others] = new Set(sets);
  return others.length === 0 ? first : new Set([first, ...others].flatMap((set) => [...set]));
}
