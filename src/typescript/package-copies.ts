import { posix } from 'node:path';
import { z } from 'zod';
import { groupBy, sortBy } from '../../corpus/model/canonical.js';
import { lazy, memo } from '../../corpus/model/memo.js';
import type { Package } from '../../corpus/model/tree.js';
import { typesNameOf } from '../sources/install/names.js';
import { foldersUp, jsonAt } from '../sources/tree-text.js';

const named = z.record(z.string(), z.unknown()).catch({});
const manifestSchema = z.object({ dependencies: named, optionalDependencies: named, peerDependencies: named });

/**
 * From a package's folder to the shallowest one that holds the same release, with the same releases below it at any depth.
 * An install can nest a dozen such copies. `tsc` takes them for one, but only once it has parsed them all.
 */
export function firstCopies(mounts: ReadonlyMap<string, Package>): (folder: string) => string {
  const integrityAt = (folder = ''): string | undefined => mounts.get(folder)?.integrity;
  const depthOf = (folder: string): number => folder.split('/node_modules/').length;
  const copiesByIntegrity = lazy(() => groupBy(sortBy(mounts.keys(), depthOf, String), integrityAt));

  /** For each name that the package may import, the folder that answers. */
  const foundFrom = memo((folder: string): (string | undefined)[] => {
    const tree = mounts.get(folder)?.tree;
    const lists = Object.values((tree && jsonAt(tree, 'package.json', manifestSchema)) ?? {});
    const places = foldersUp(folder);
    return lists
      .flatMap((list) => Object.keys(list).flatMap((name) => [name, typesNameOf(name)]))
      .map((name) =>
        places.map((above) => posix.join(above, 'node_modules', name, '/')).find((own) => mounts.has(own)),
      );
  });

  function areAlike(a: string | undefined, b: string | undefined, assumed: Set<string>): boolean {
    if (a === b || assumed.has(`${a} ${b}`)) return true;
    if (a === undefined || b === undefined || integrityAt(a) !== integrityAt(b)) return false;
    assumed.add(`${a} ${b}`);
    return foundFrom(a).every((found, at) => areAlike(found, foundFrom(b)[at], assumed));
  }

  return memo((folder: string) => {
    const copies = copiesByIntegrity().get(integrityAt(folder)) ?? [];
    return copies.find((copy) => areAlike(copy, folder, new Set())) ?? folder;
  });
}
