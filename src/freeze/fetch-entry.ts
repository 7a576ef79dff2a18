import { opaqueId, sortBy } from '../../corpus/model/canonical.js';
import type { ExcludedPairs, Source } from '../../corpus/model/manifest.js';
import type { Upgrade } from '../../corpus/model/recipe.js';
import { isSynthetic } from '../../corpus/model/vocabulary.js';
import { warn } from '../io/terminal.js';
import { fetchMigration } from '../sources/migration.js';
import { fetchPackage, pinOf } from '../sources/npm/package.js';
import { chooseSdk } from '../sources/sdk/choose.js';
import { type Fetched, fetchSource } from '../sources/source.js';
import { Unavailable } from '../sources/unavailable.js';
import type { Job, JobUpgrade } from './job.js';
import type { Entry, Plan } from './plan.js';

/** An entry with everything that it names pinned and in the cache. */
export interface Ready {
  readonly source: Source;
  readonly job: Job;
  /** A guess at its cost, so that the largest sources start first. */
  readonly weight: number;
  /** The real origins, if the upgrade names something that is not published. */
  readonly lost: ExcludedPairs[];
}

/** Throws `Unavailable` if nothing can be made of the entry. */
export async function fetchEntry(entry: Entry, { folder, limits, heading }: Plan): Promise<Ready> {
  const written = entry.source;
  if (entry.origins.length === 0) {
    throw new Unavailable('no-sites', "the recipe's origins need an upgrade or imported labels, and it has neither");
  }
  const fetched = await fetchSource(written, folder);
  const { name, pin, directory, content, licence, omitted } = fetched;
  const chosen = await chooseSdk(fetched, entry.vendor.sdk, written.sdk);
  for (const warning of chosen.warnings) warn(warning);
  const sdk = pinOf(chosen.sdk);
  const { origins, upgrade, lost } = await realOrigins(entry, fetched);

  const repository = written.repo && pin.kind === 'git' ? { repo: written.repo, commit: pin.commit } : undefined;
  return {
    source: {
      id: opaqueId([name, pin, directory, content, sdk]),
      ...{ name, pin, directory, content, licence },
      sdk: { ...sdk, from: chosen.from },
      omitted: [...omitted],
    },
    job: {
      ...{ content, sdk, origins, limits, upgrade },
      sdkUsers: [...chosen.sdkUsers],
      seed: heading.seed,
      imported: origins.includes('imported') ? written.imported : undefined,
      places: { vendor: entry.vendorName, recipeFolder: folder, repository },
    },
    weight: fetched.tree.paths.length,
    lost,
  };
}

/** An upgrade that can't be had costs a source its real cases, and leaves it the synthetic ones. */
async function realOrigins(
  entry: Entry,
  fetched: Fetched,
): Promise<Pick<Job, 'origins' | 'upgrade'> & Pick<Ready, 'lost'>> {
  const origins = [...entry.origins];
  const real = origins.filter((origin) => !isSynthetic(origin));
  if (!entry.source.upgrade || real.length === 0) return { origins, lost: [] };
  try {
    return { origins, upgrade: await fetchUpgrade(entry.source.upgrade, entry, fetched), lost: [] };
  } catch (error) {
    if (!(error instanceof Unavailable) || error.reason === 'unreachable' || real.length === origins.length)
      throw error;
    warn(`${fetched.name}: the upgrade is left out: ${error.detail}`);
    const lost = real.map((origin) => ({
      origin,
      reason: 'upgrade-unusable' as const,
      count: 1,
      detail: error.detail,
    }));
    return { origins: origins.filter(isSynthetic), lost };
  }
}

async function fetchUpgrade(upgrade: Upgrade, { vendor, changesFile }: Entry, fetched: Fetched): Promise<JobUpgrade> {
  const to = pinOf(await fetchPackage(vendor.sdk, upgrade.to));
  const companions: JobUpgrade['companions'] = [];
  for (const [name, version] of sortBy(Object.entries(upgrade.companions ?? {}), ([key]) => key)) {
    const before = pinOf((await chooseSdk(fetched, name)).sdk);
    companions.push({ before, after: pinOf(await fetchPackage(name, version)) });
  }
  const found = upgrade.commit === undefined ? undefined : await fetchMigration(fetched, upgrade.commit);
  const migration = found && { commit: found.commit, directory: fetched.directory, hasTrees: Boolean(found.trees) };
  return { to, companions, changesFile, migration };
}
