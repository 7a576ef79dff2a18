import semver from 'semver';
import { z } from 'zod';
import type { Upgrade } from '../../corpus/model/recipe.js';
import type { Package } from '../../corpus/model/tree.js';
import { companionsIn, guidesFor } from '../api/guides/guides.js';
import { warn } from '../io/terminal.js';
import { installUpgrade, type PinPair } from '../sources/install/install.js';
import { fetchMigration } from '../sources/migration.js';
import { fetchPackage, pinOf } from '../sources/npm/package.js';
import { type ChosenSdk, chooseSdk } from '../sources/sdk/choose.js';
import type { Fetched } from '../sources/source.js';
import { jsonAt } from '../sources/tree-text.js';
import { Unavailable } from '../sources/unavailable.js';
import type { JobUpgrade } from './job.js';

/** Pins the packages and the commit of an upgrade. `sourceAt` fetches the same source at another commit. */
export async function fetchUpgrade(
  { upgrade, changesFile, guides }: Pick<JobUpgrade, 'changesFile' | 'guides'> & { readonly upgrade: Upgrade },
  source: Fetched,
  { sdk, sdkUsers }: ChosenSdk,
  sourceAt: (commit: string) => Promise<Fetched>,
): Promise<JobUpgrade> {
  const to = await target(sdk.name, upgrade.to ?? '', source);
  const listed: PinPair[] = [];
  for (const [name, version] of Object.entries(upgrade.companions ?? {})) {
    try {
      listed.push({ before: pinOf(await inUse(name, source, sdk)), after: pinOf(await fetchPackage(name, version)) });
    } catch (error) {
      if (!(error instanceof Unavailable) || error.reason === 'unreachable') throw error;
      warn(`${source.name}: ${error.detail}, so ${name} is linked like any other dependency`);
    }
  }
  const found =
    upgrade.commit === undefined ? undefined : await fetchMigration(source, upgrade.commit, upgrade.through);
  const { companions, installed } = await installUpgrade({
    source,
    sdk: { before: pinOf(sdk), after: pinOf(to) },
    sdkUsers,
    companions: listed,
    along: companionsIn(guidesFor([{ before: sdk, after: to }], { changesFile, guides })),
    migrated: found?.trees && (await sourceAt(found.commit)),
  });
  if (installed.missing.length > 0) {
    const names = new Set(installed.missing.map(({ name, reason }) => `${name} (${reason})`));
    warn(`${source.name}: compiled without ${[...names].join(', ')}`);
  }
  return {
    to: pinOf(to),
    companions,
    installed,
    changesFile,
    guides,
    migration: found && {
      commit: found.commit,
      through: found.through,
      directory: source.directory,
      hasTrees: found.trees !== undefined,
    },
  };
}

/** A version that was read off a range, such as 5.0.0 of `^5.0.0`, may never have been published. */
async function target(name: string, wanted: string, source: Fetched): Promise<Package> {
  try {
    return await fetchPackage(name, wanted);
  } catch (error) {
    if (!(error instanceof Unavailable) || error.reason !== 'package-missing' || !semver.valid(wanted)) throw error;
    const next = await fetchPackage(name, `^${wanted}`).catch((other: unknown) => {
      throw other instanceof Unavailable && other.reason === 'package-missing' ? error : other;
    });
    warn(`${source.name}: ${error.detail}, so the upgrade is to ${next.version}`);
    return next;
  }
}

const dependenciesSchema = z.object({ dependencies: z.record(z.string(), z.string()) });

/** The source's own version of a package, or else the one that its SDK brings. */
async function inUse(name: string, source: Fetched, sdk: Package): Promise<Package> {
  try {
    return (await chooseSdk(source, name)).sdk;
  } catch (error) {
    const range = jsonAt(sdk.tree, 'package.json', dependenciesSchema)?.dependencies[name];
    if (range && error instanceof Unavailable && error.reason === 'sdk-not-declared') return fetchPackage(name, range);
    throw error;
  }
}
