import type { PackagePin, Source } from '../../corpus/model/manifest.js';
import { loadObject, objectPath } from './cache.js';
import { knownSnapshot } from './git/commit.js';
import { packageOfPin } from './npm/package.js';
import { knownTarball } from './npm/tarball.js';
import { checkDocument, objectOf } from './openapi/description.js';
import { differences, fixtureNow, refetchSource } from './refetch.js';
import { cachedTree, listingOf } from './stored-tree.js';
import { Corrupt, Differs } from './unavailable.js';

// Each check hashes every byte, and gives one line for each file that differs. Opening a tree replaces a damaged
// file without a word, so a check must come first. What is merely absent is fetched, which may throw `Unavailable`.

export async function checkSource(source: Source, manifestFolder: string = process.cwd()): Promise<string[]> {
  const { name, pin, directory, content } = source;
  const damage = damageIn(name, content);
  if (damage.length > 0) return damage;
  const refetch = () => differenceIn(refetchSource(source, manifestFolder));
  if (pin.kind === 'npm') {
    const found = await checkPackage(pin);
    return found.length > 0 ? found : refetch();
  }
  const known =
    pin.kind === 'git' ? knownSnapshot(pin.repo, pin.commit, directory) : fixtureNow(source, pin.path, manifestFolder);
  const found = known ? differences(source, known) : [];
  if (found.length === 0) return cachedTree(content) ? [] : refetch();
  // What is known of a commit may have come from another mirror than the manifest did.
  return pin.kind === 'git' ? refetch() : found;
}

export async function checkPackage(pin: PackagePin, manifestFolder?: string): Promise<string[]> {
  const name = `${pin.name}@${pin.version}`;
  if (pin.openapi) {
    if (loadObject(objectOf(pin)) === 'damaged') return [damaged(name, pin.openapi.path, objectOf(pin))];
    return differenceIn(checkDocument({ ...pin, openapi: pin.openapi }, manifestFolder));
  }
  const known = knownTarball(pin.integrity);
  const damage = known ? damageIn(name, known.content) : [];
  if (known && loadObject(known.tarball) === 'damaged') damage.push(damaged(name, 'its tarball', known.tarball));
  return damage.length > 0 ? damage : differenceIn(packageOfPin(pin));
}

const damaged = (name: string, what: string, id: string): string =>
  `${name}: ${what} differs in the cache (${objectPath(id)}); the next run fetches it again`;

function damageIn(name: string, content: string): string[] {
  const listing = listingOf(content);
  if (listing === 'absent') return [];
  if (listing === 'damaged') return [damaged(name, 'its list of files', content)];
  const ids = new Set(listing.map(([, id]) => id));
  const bad = new Set([...ids].filter((id) => loadObject(id) === 'damaged'));
  return listing.filter(([, id]) => bad.has(id)).map(([path, id]) => damaged(name, path, id));
}

async function differenceIn(fetching: Promise<unknown>): Promise<string[]> {
  try {
    await fetching;
    return [];
  } catch (error) {
    if (error instanceof Differs || error instanceof Corrupt) return [error.message];
    throw error;
  }
}
