import { posix } from 'node:path';
import semver from 'semver';
import type { Case, PackagePin } from '../../../../corpus/model/manifest.js';
import { isAbsent, type Tree } from '../../../../corpus/model/tree.js';
import { isTypesName } from '../../../sources/install/names.js';
import { majorOf } from '../../../sources/sdk/choose.js';
import { type Order, registrySpec } from './pnpm.js';
import { forcedVersions, listedVersions, workspaceOf } from './workspace.js';

type Which = 'before' | 'after';

/** A real case, as far as an install goes. */
export interface RealUpgrade {
  /** The SDK, then its companions. */
  readonly moved: readonly [Record<Which, PackagePin>, ...Record<Which, PackagePin>[]];
  readonly installed: Case['installed'];
}

/** What to install on each side. The lockfile decides the versions, and the manifest where the lockfile is silent. */
export function ordersOf(source: Tree, directory: string, { moved, installed }: RealUpgrade): Record<Which, Order> {
  const [sdk] = moved;
  const names = moved.map(({ before }) => before.name);
  const workspace = workspaceOf(source, directory, sdk.before.name, names);
  const listed = listedVersions(
    source,
    workspace.map(({ folder }) => posix.join(directory, folder)),
  );
  const isListed = new Set(listed.map(([name]) => name));
  const isDeclared = (name: string): boolean => workspace.some(({ dependencies }) => dependencies.has(name));
  // Types that only came with those added here would leave with them, and their loss is no part of the upgrade.
  const broughtAlong = Object.entries(installed?.before ?? {}).flatMap(([folder, pin]) =>
    isTypesName(pin.name) && !installed?.after[folder] && isListed.size > 0 && !isListed.has(pin.name) ? pin : [],
  );

  function order(which: Which): Order {
    const atSide = (entries: Iterable<readonly [string, string]>): Record<string, string> =>
      Object.fromEntries(
        [...entries].flatMap(([name, spec]) => {
          const pair = moved.find(
            ({ before }) => before.name === name && isAtMajor(spec, before, name === sdk.before.name && !hasMajor),
          );
          return pair && isAbsent(pair[which]) ? [] : [[name, pair?.[which].version ?? spec]];
        }),
      );
    // An owner installs the package and its types, even where the old version had no need of them.
    const added = moved
      .map((pair) => pair[which])
      .filter((pin, index) => (index === 0 || isTypesName(pin.name)) && !isAbsent(pin) && !isDeclared(pin.name));
    if (which === 'after') added.push(...broughtAlong);
    const pins = Object.values(installed?.[which] ?? {});
    const isNew = ({ version }: PackagePin, folder: string): boolean => installed?.before[folder]?.version !== version;
    const preferred = [
      ...moved.map((pair) => pair[which]),
      ...pins.filter(({ name }) => !isListed.has(name)),
      ...Object.entries(installed?.[which] ?? {}).flatMap(([folder, pin]) => (isNew(pin, folder) ? pin : [])),
    ];
    return {
      manifests: new Map(
        workspace.map(({ folder, description, dependencies }) => {
          const extra = Object.fromEntries(folder === '.' ? added.map(({ name, version }) => [name, version]) : []);
          const own = [...dependencies].filter(([, spec]) => registrySpec.test(spec) || spec === 'workspace:*');
          return [folder, { ...description, dependencies: { ...extra, ...atSide(own) } }];
        }),
      ),
      preferred: [...listed, ...preferred.map(({ name, version }) => [name, version] as const)],
      forced: atSide(forcedVersions(source, directory).filter(([, spec]) => registrySpec.test(spec))),
    };
  }
  const hasMajor = workspace.some(({ dependencies }) =>
    isAtMajor(dependencies.get(sdk.before.name) ?? 'none:', sdk.before, false),
  );
  return { before: order('before'), after: order('after') };
}

/** `isForced` is for a recipe that names a version of the SDK which no package of the source has. */
function isAtMajor(spec: string, { version }: PackagePin, isForced: boolean): boolean {
  if (isForced) return true;
  return semver.validRange(spec)
    ? semver.intersects(spec, majorOf(version), { includePrerelease: true })
    : registrySpec.test(spec);
}
