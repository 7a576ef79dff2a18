import { posix } from 'node:path';
import { z } from 'zod';
import { groupBy } from '../../corpus/model/canonical.js';
import { lazy, memo } from '../../corpus/model/memo.js';
import type { Package } from '../../corpus/model/tree.js';
import { typesNameOf } from '../sources/install/names.js';
import { foldersUp, jsonAt } from '../sources/tree-text.js';

const named = z.record(z.string(), z.unknown()).catch({});
const manifestSchema = z.object({ dependencies: named, peerDependencies: named });

/**
 * From a package's folder to the first one that holds the same release, and finds the same dependencies. An install can
 * nest a dozen such copies. `tsc` takes them for one, but only once it has parsed them all.
 */
export function firstCopies(mounts: ReadonlyMap<string, Package>): (folder: string) => string {
  const copiesByIntegrity = lazy(() => groupBy([...mounts.keys()].sort(), (folder) => mounts.get(folder)?.integrity));

  const foundFrom = (folder: string, name: string): Package | undefined =>
    foldersUp(folder)
      .map((above) => mounts.get(posix.join(above, 'node_modules', name, '/')))
      .find((found) => found !== undefined);

  const surroundingsOf = memo((folder: string): string => {
    const tree = mounts.get(folder)?.tree;
    const manifest = tree && jsonAt(tree, 'package.json', manifestSchema);
    return Object.keys({ ...manifest?.dependencies, ...manifest?.peerDependencies })
      .flatMap((name) => [name, typesNameOf(name)])
      .map((name) => foundFrom(folder, name)?.integrity)
      .join();
  });

  return memo((folder: string) => {
    const copies = copiesByIntegrity().get(mounts.get(folder)?.integrity) ?? [];
    return copies.find((copy) => copy === folder || surroundingsOf(copy) === surroundingsOf(folder)) ?? folder;
  });
}
