import { opaqueId } from '../../corpus/model/canonical.js';
import type { ExcludedPairs, Source } from '../../corpus/model/manifest.js';
import { isSynthetic } from '../../corpus/model/vocabulary.js';
import { warn } from '../io/terminal.js';
import { pinOf } from '../sources/npm/package.js';
import { type ChosenSdk, chooseSdk } from '../sources/sdk/choose.js';
import { typesPinOf } from '../sources/sdk/typed-apart.js';
import { type Fetched, fetchSource } from '../sources/source.js';
import { Unavailable } from '../sources/unavailable.js';
import { chooseDescription, fetchDescribedUpgrade } from './fetch-description.js';
import { fetchUpgrade } from './fetch-upgrade.js';
import type { Job } from './job.js';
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

type RealOrigins = Pick<Job, 'origins' | 'upgrade'> & Pick<Ready, 'lost'>;

/** Throws `Unavailable` if nothing can be made of the entry. */
export async function fetchEntry(entry: Entry, plan: Plan): Promise<Ready> {
  const { folder, heading } = plan;
  const written = entry.source;
  const limits = written.limits ?? plan.limits;
  if (entry.origins.length === 0) {
    throw new Unavailable('no-sites', "the recipe's origins need an upgrade or imported labels, and it has neither");
  }
  const fetched = await fetchSource(written, folder);
  const { name, pin, directory, content, licence, omitted } = fetched;
  const chosen = written.openapi
    ? await chooseDescription(written.openapi, plan)
    : await chooseSdk(fetched, entry.vendor.sdk, written.sdk);
  for (const warning of chosen.warnings) warn(warning);
  const { origins, upgrade, lost } = await realOrigins(entry, fetched, chosen, plan);
  const types = origins.every(isSynthetic) ? await typesPinOf(fetched, chosen.sdk) : undefined;
  const sdk = { ...pinOf(chosen.sdk), ...(types && { types }) };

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
async function realOrigins(entry: Entry, fetched: Fetched, chosen: ChosenSdk, plan: Plan): Promise<RealOrigins> {
  const origins = [...entry.origins];
  const real = origins.filter((origin) => !isSynthetic(origin));
  if (!entry.source.upgrade || real.length === 0) return { origins, lost: [] };
  try {
    const sourceAt = (commit: string) => fetchSource({ ...entry.source, commit }, plan.folder);
    const { openapi } = entry.source.upgrade;
    const upgrade = openapi
      ? await fetchDescribedUpgrade(openapi, entry, fetched, plan)
      : await fetchUpgrade({ ...entry, upgrade: entry.source.upgrade }, fetched, chosen, sourceAt);
    return { origins, upgrade, lost: [] };
  } catch (error) {
    const isLasting = error instanceof Unavailable && error.reason !== 'unreachable';
    if (!isLasting || real.length === origins.length) throw error;
    const { detail } = error;
    warn(`${fetched.name}: the upgrade is left out: ${detail}`);
    return {
      origins: origins.filter(isSynthetic),
      lost: real.map((origin) => ({ origin, reason: 'upgrade-unusable', count: 1, detail })),
    };
  }
}
