// Which labelled upgrades go into v2. It looks at the number of their breaks, and at no detector.
import { groupBy, sortBy } from '../../dist/corpus/model/canonical.js';
import { seeded } from '../../dist/corpus/model/random.js';

export const shares = { repository: 0.05, package: 0.15 };
export const brokenPerUnbroken = 5;
export const quickPackages = 20;

const sum = (upgrades) => upgrades.reduce((total, { breaks }) => total + breaks, 0);

/**
 * An upgrade is `{ id, repository, package, breaks, places, deprecations, size, isKept }`, where `places` names the
 * commit and line of each break. Gives the reason why each one that is left out is left out.
 */
export function omissionsOf(upgrades, seed) {
  const inOrder = sortBy(
    upgrades,
    ({ isKept }) => Number(!isKept),
    ({ id }) => seeded(seed, id).next(),
  );
  const repeats = repeatsIn(inOrder);
  const broken = inOrder.filter((each) => each.breaks > 0 && !repeats.has(each));
  // Each upgrade that is left out lowers the total, and with it the limits.
  let [total, omitted] = [Number.POSITIVE_INFINITY, new Map()];
  for (let held = sum(broken); held < total; held = sum(broken.filter((each) => !omitted.has(each)))) {
    total = held;
    omitted = pastTheirShares(broken, total);
  }
  const unbroken = sortBy(
    inOrder.filter(({ breaks, isKept }) => breaks === 0 && !isKept),
    ({ deprecations }) => Number(deprecations === 0),
  );
  const room = Math.floor((broken.length - omitted.size) / brokenPerUnbroken);
  return new Map([...repeats, ...omitted, ...unbroken.slice(room).map((each) => [each, 'enough-unbroken'])]);
}

/** Two packages that moved in one commit can each take the other along, and so give the same breaks twice. */
function repeatsIn(upgrades) {
  const taken = new Set();
  const repeats = new Map();
  for (const each of upgrades) {
    const repeated = each.places.filter((place) => taken.has(place));
    if (repeated.length > each.breaks / 2 && !each.isKept) repeats.set(each, 'same-breaks');
    else for (const place of each.places) taken.add(place);
  }
  return repeats;
}

function pastTheirShares(upgrades, total) {
  const held = new Map();
  const omitted = new Map();
  for (const each of upgrades) {
    const after = (group) => (held.get(`${group} ${each[group]}`) ?? 0) + each.breaks;
    const full = Object.keys(shares).find((group) => after(group) > shares[group] * total);
    if (full && !each.isKept) omitted.set(each, `${full}-share`);
    else for (const group of Object.keys(shares)) held.set(`${group} ${each[group]}`, after(group));
  }
  return omitted;
}

/** For each of the packages with the most breaks, its smallest upgrade that has one. */
export function quickOf(upgrades) {
  const byPackage = groupBy(
    upgrades.filter(({ breaks }) => breaks > 0),
    (each) => each.package,
  );
  return sortBy(
    byPackage,
    ([, own]) => -sum(own),
    ([name]) => name,
  )
    .slice(0, quickPackages)
    .flatMap(([, own]) => sortBy(own, ({ size }) => size).slice(0, 1));
}
