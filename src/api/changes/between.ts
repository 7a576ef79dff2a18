import { readdirSync, readFileSync } from 'node:fs';
import { sha256 } from '../../../corpus/model/canonical.js';
import type { Installed } from '../../../corpus/model/installed.js';
import type { Package } from '../../../corpus/model/tree.js';
import { readNote, writeNote } from '../../sources/cache.js';
import { compilerVersion } from '../../typescript/options.js';
import { type AppliedGuide, guidesFor, type OwnFiles } from '../guides/guides.js';
import { becameModuleOnly, lostToCommonJs } from './commonjs.js';
import { compareSurfaces } from './compare.js';
import { type ChangeList, changeListSchema } from './release-change.js';
import { joinLists, statedChanges } from './stated.js';
import { openSurface, type Packages, surfaceAt } from './surface.js';

/** What an upgrade has besides the packages that move. */
export interface Setting extends OwnFiles {
  readonly installed?: { readonly before: Installed; readonly after: Installed } | undefined;
}

/** What is linked in on each side of an upgrade. */
export function sidesOf(
  old: Package,
  now: Package,
  companions: readonly { before: Package; after: Package }[],
): { before: Packages; after: Packages } {
  return {
    before: [old, ...companions.map(({ before }) => before)],
    after: [now, ...companions.map(({ after }) => after)],
  };
}

/** The changes from one version of a package to another. Packages after the first are companions, and move with it. */
export function changesBetween(before: Packages, after: Packages, own: Setting = {}): ChangeList {
  const old = openSurface(before, own.installed?.before);
  const now = surfaceAt([...old.entries.keys()], after, own.installed?.after);
  // An entry point that is missing was removed only if the new version has declarations at all.
  if (now.entries.size === 0) openSurface(after, own.installed?.after);
  const { changes, caveats } = compareSurfaces(old, now);
  const stated = statedChanges(guidesBetween(before, after, own), old, changes);
  return joinLists(stated, {
    changes: [...changes, ...lostToCommonJs(old, now), ...becameModuleOnly(before, after)],
    caveats,
  });
}

export const guidesBetween = (before: Packages, after: Packages, own: OwnFiles): AppliedGuide[] =>
  guidesFor(
    before.flatMap((old, index) => (after[index] ? { before: old, after: after[index] } : [])),
    own,
  );

/** Many sources make the same upgrade, so the comparison is made once. */
export function cachedChangesBetween(before: Packages, after: Packages, own: Setting = {}): ChangeList {
  const pins = (packages: Packages, installed?: Installed): string =>
    sha256(
      [...packages.entries(), ...(installed?.packages ?? [])]
        .map(([place, { name, version, integrity }]) => `${place} ${name}@${version} ${integrity}`)
        .join(),
    );
  const guides = sha256(JSON.stringify(guidesBetween(before, after, own)));
  const question = [
    'changes',
    compilerVersion,
    ownDigest(),
    pins(before, own.installed?.before),
    pins(after, own.installed?.after),
    guides,
  ];
  const known = readNote(question, changeListSchema);
  if (known) return known;
  const found = changesBetween(before, after, own);
  writeNote(question, found);
  return found;
}

/** An answer is only as good as the code that gave it, which can change within one version of the tool. */
function ownDigest(): string {
  const files = ['./', '../', '../guides/', '../stripe/', '../../typescript/'].flatMap((path) => {
    const folder = new URL(path, import.meta.url);
    return readdirSync(folder)
      .filter((name) => /\.[jt]s$/.test(name))
      .sort()
      .map((name) => readFileSync(new URL(name, folder)));
  });
  return sha256(Buffer.concat(files));
}
