import { dirname, relative, resolve, sep } from 'node:path';
import { stringify } from 'yaml';
import type { RecipeSource } from '../../corpus/model/recipe.js';
import { writeFileAtomic } from '../io/atomic.js';
import { CorpusError } from '../io/errors.js';
import { userPath } from '../io/text.js';
import { isPortablePath } from '../sources/local-path.js';
import { upgradeOf } from './funnel.js';
import { isVendorFile } from './load-vendor.js';
import type { Candidate, Survey } from './survey.js';

/**
 * Writes each migration as a `release` source at the commit before it, and each user of the SDK as a source of
 * synthetic pairs. `vendor` is as the user gave it. Returns the number of sources.
 */
export function writeRecipe(path: string, vendor: string, survey: Survey, candidates: readonly Candidate[]): number {
  const fromRecipe = (target: string): string => {
    const way = relative(dirname(resolve(path)), target)
      .split(sep)
      .join('/');
    return isPortablePath(way) ? way : `./${way}`;
  };
  const addresses = new Map(
    candidates.map(({ repository: { name, pinned, address } }) => [
      name,
      isPortablePath(pinned) ? fromRecipe(address) : pinned,
    ]),
  );
  const repositories = survey.repositories.map((found) => ({
    ...found,
    repo: addresses.get(found.repo) ?? found.repo,
  }));

  const real = repositories.flatMap(({ repo, bumps }) =>
    bumps.flatMap((bump): RecipeSource[] => {
      const { commit, parent, from, to } = upgradeOf(bump) ?? {};
      return to ? [{ repo, commit: parent, sdk: from, origins: ['release'], upgrade: { to, commit } }] : [];
    }),
  );
  const synthetic = repositories.flatMap(({ repo, commit, sdk }): RecipeSource[] =>
    sdk ? [{ repo, commit, origins: ['contract', 'injected'] }] : [],
  );
  const sources = [...real, ...synthetic];
  if (sources.length === 0) {
    const message = `${path}: no recipe was written, because no repository depends on a version of the SDK`;
    throw new CorpusError(message, 'Survey other repositories, or leave out --recipe.');
  }
  const name = survey.vendor.replace(/^@/, '').replace(/[^\w.-]+/g, '-');
  const recipe = { version: 1, name, seed: 1, vendor: isVendorFile(vendor) ? fromRecipe(userPath(vendor)) : vendor };
  writeFileAtomic(path, stringify({ ...recipe, sources }));
  return sources.length;
}
