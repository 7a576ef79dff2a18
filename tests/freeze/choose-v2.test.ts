import { expect, test } from 'vitest';
import { omissionsOf, quickOf } from '../../scripts/v2/choose.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const upgrade = (id, breaks, rest = {}) => ({
  id,
  repository: `owner/${id}`,
  package: id,
  breaks,
  places: many(breaks, (line) => `${id}:${line}`),
  deprecations: 0,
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

test('one upgrade that breaks nothing is taken for five that do, and those with a deprecation come first', () => {
  const deprecating = many(8, (index) => upgrade(`deprecating-${index}`, 0, { deprecations: 1 }));
  expect(reasonsOf([upgrade('calm', 0), ...deprecating, ...spread])).toEqual({ calm: 'enough-unbroken' });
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
