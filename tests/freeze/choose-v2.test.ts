import { expect, test } from 'vitest';
import { omissionsOf, quickOf } from '../../scripts/v2/choose.js';
import { unexplainedEdits } from '../../scripts/v2/real-sites.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const upgrade = (id, breaks, rest = {}) => ({
  id,
  repository: `owner/${id}`,
  package: id,
  breaks,
  places: many(breaks, (line) => `${id}:${line}`),
  unexplained: 0,
  size: 1,
  isKept: false,
  ...rest,
});
const spread = many(40, (index) => upgrade(`even-${index}`, 10));
const reasonsOf = (upgrades, seed = 1) =>
  Object.fromEntries([...omissionsOf(upgrades, seed)].map(([{ id }, reason]) => [id, reason]));

test('an upgrade that would give its repository over 5% of the breaks is left out, unless it must be kept', () => {
  expect(reasonsOf([...spread, upgrade('huge', 100)])).toEqual({ huge: 'repository-share' });
  expect(reasonsOf([...spread, upgrade('huge', 100, { isKept: true })])).toEqual({});
});

test('a share is of the breaks that remain, and not of those that were offered', () => {
  expect(reasonsOf([...spread, upgrade('huge', 1000), upgrade('large', 50)])).toEqual({
    huge: 'repository-share',
    large: 'repository-share',
  });
});

test('a package gets at most 15% of the breaks, whatever the order of its upgrades', () => {
  const upgrades = [...spread, ...many(20, (index) => upgrade(`react-${index}`, 10, { package: 'react' }))];
  const reasons = reasonsOf(upgrades);
  // 70 of 470 is 14.9%, and 80 of 480 is 16.7%.
  expect(Object.values(reasons)).toEqual(many(13, () => 'package-share'));
  expect(reasonsOf(upgrades.toReversed())).toEqual(reasons);
  expect(reasonsOf(upgrades, 2)).not.toEqual(reasons);
});

test("an upgrade is left out if most of its breaks are another one's", () => {
  const first = upgrade('material', 4, { places: ['a', 'b', 'c', 'd'], isKept: true });
  const same = upgrade('icons', 4, { places: ['a', 'b', 'c', 'e'] });
  const other = upgrade('lab', 4, { places: ['a', 'b', 'f', 'g'] });
  expect(reasonsOf([same, other, first, ...spread])).toEqual({ icons: 'same-breaks' });
});

test('an upgrade counts as breaking nothing only if its labels explain what its owners rewrote', () => {
  const upgrades = [upgrade('calm', 0), upgrade('chalk', 0, { unexplained: 1 }), upgrade('zod', 1, { unexplained: 9 })];
  expect(reasonsOf([...upgrades, ...spread])).toEqual({ chalk: 'unexplained-edits' });
});

test('a rewritten use is explained by an affected site on its line, or by the call of one', () => {
  const label = (line, verdict, calls = []) => ({ change: 'c', file: 'a.ts', line, verdict, calls });
  const each = {
    changes: [{ id: 'c' }],
    labels: [label(2, 'affected', [{ file: 'a.ts', line: 1, calleeLine: 1 }]), label(3, 'unknown')],
    blindSpots: [
      { file: 'a.ts', reason: 'rewritten-use', lines: [[1, 4]] },
      { file: 'b.ts', reason: 'rewritten-use', lines: [[2, 2]] },
      { file: 'c.ts', reason: 'unresolved-import', lines: [[1, 9]] },
    ],
  };
  expect(unexplainedEdits(each)).toBe(3);
});

test('quick has the smallest upgrade with a break of each of the 20 packages with the most breaks', () => {
  const react = [
    upgrade('large', 50, { package: 'react', size: 9 }),
    upgrade('small', 1, { package: 'react', size: 5 }),
    upgrade('unbroken', 0, { package: 'react', size: 1 }),
  ];
  const quick = quickOf([...many(25, (index) => upgrade(`p${index}`, index + 1)), ...react]);
  expect(quick.map(({ id }) => id)).toEqual(['small', ...many(19, (index) => `p${24 - index}`)]);
});
