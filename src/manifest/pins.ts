import { sortBy } from '../../corpus/model/canonical.js';
import type { Manifest, PackagePin } from '../../corpus/model/manifest.js';

/** Every package that a case hands to a detector, once. */
export function packagesOf({ sources, cases }: Manifest): PackagePin[] {
  const pins = [
    ...sources.map(({ sdk: { from: _from, ...pin } }) => pin),
    ...cases.flatMap(({ after }) => (after.kind === 'published' ? [after.package] : [])),
    ...cases.flatMap(({ companions = [] }) => companions.flatMap(({ before, after }) => [before, after])),
  ];
  const byKey = new Map(pins.map((pin) => [`${pin.name} ${pin.version} ${pin.integrity}`, pin]));
  return sortBy(byKey, ([key]) => key).map(([, pin]) => pin);
}
