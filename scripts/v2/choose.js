// Which labelled upgrades go into v2. It looks at the number of their breaks, and at no detector.
import { groupBy, sortBy } from '../../dist/corpus/model/canonical.js';
import { seeded } from '../../dist/corpus/model/random.js';

export const shares = { repository: 0.05, package: 0.15 };
export const quickPackages = 20;

const sum = (upgrades) => upgrades.reduce((total, { breaks }) => total + breaks, 0);

/**
 * An upgrade is `{ id, repository, package, breaks, places, unexplained, size, isKept }`. `places` names the commit and
 * line of each break, and `unexplained` counts the rewritten uses with no label. Gives the reason for each that is left out.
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
  // Where we see no break and the owners still rewrote their use of the package, labels are the likeliest to be missing.
  const doubtful = inOrder.filter(({ breaks, unexplained, isKept }) => breaks === 0 && unexplained > 0 && !isKept);
  return new Map([...repeats, ...omitted, ...doubtful.map((each) => [each, 'unexplained-edits'])]);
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
