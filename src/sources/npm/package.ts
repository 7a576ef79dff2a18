import semver from 'semver';
import { sha256 } from '../../../corpus/model/canonical.js';
import { type PackagePin, packagePinSchema } from '../../../corpus/model/manifest.js';
import { absentPackage, isAbsent, type Package } from '../../../corpus/model/tree.js';
import { CorpusError } from '../../io/errors.js';
import { loadObject } from '../cache.js';
import { lasting, latest } from '../remembered.js';
import { cachedTree, lost, storedBytes } from '../stored-tree.js';
import { Differs, Unavailable } from '../unavailable.js';
import { withLargeDeclarations } from './large-declarations.js';
import { fetchPackument, fetchTarball, notPublished, type Release } from './registry.js';
import { integrityOf, isAsListed, knownTarball, packedTree, storeTarball, type Unpacked, unpack } from './tarball.js';

export const pinOf = ({ name, version, integrity, openapi }: PackagePin): PackagePin => ({
  name,
  version,
  integrity,
  ...(openapi && { openapi }),
});

/** `name@version`, `name@range`, `name@tag`, or a bare name for its latest version. */
export function splitSpec(written: string): { name: string; wanted: string } {
  const [, name = '', wanted] = /^(?:npm:)?(@?[^@]*)(?:@(.*))?$/s.exec(written.trim()) ?? [];
  return { name, wanted: wanted?.trim() || 'latest' };
}

export const isPackageName = (name: string): boolean =>
  name.length <= 214 && /^(?:@[a-z0-9~][\w.~-]*\/)?[a-z0-9~][\w.~-]*$/i.test(name);

function checkName(name: string): void {
  if (isPackageName(name)) return;
  throw new CorpusError(`${JSON.stringify(name)} is not an npm package name`, 'Write it as name or @scope/name.');
}

/** A range that admits everything says nothing of the API in use, and its lowest version would be a first draft. */
export const isOpenRange = (range: string): boolean => ['*', '>=0.0.0'].includes(semver.validRange(range) ?? '');

/**
 * A published package, through the user's npm configuration. A range means its lowest published version, which
 * later releases don't move. Only a tag, such as `latest`, is asked for again once it is in the cache.
 */
export async function fetchPackage(name: string, versionOrRange: string): Promise<Package> {
  return packageOfPin(await pinPackage(name, versionOrRange));
}

/** As `fetchPackage`, without opening its files. */
export async function pinPackage(name: string, versionOrRange: string): Promise<PackagePin> {
  checkName(name);
  const wanted = isOpenRange(versionOrRange) ? 'latest' : versionOrRange.trim();
  const remember = semver.validRange(wanted) ? lasting : latest;
  return remember(['package', name, wanted], packagePinSchema, async () => {
    const { version, release } = await findRelease(name, wanted);
    const listed = release.dist.integrity;
    const integrity = listed && knownTarball(listed) ? listed : await download(name, version, release);
    return { name, version, integrity };
  });
}

/** Exactly the package that a manifest pins. */
export async function packageOfPin(pin: PackagePin): Promise<Package> {
  if (isAbsent(pin)) return absentPackage(pin.name);
  const what = `${pin.name}@${pin.version}`;
  const known = knownTarball(pin.integrity);
  const cached = known && packedTree(known, what);
  const unpacked = known && cached ? known : await fetchPinned(pin);
  const tree = cached ?? packedTree(unpacked, what);
  if (!tree) throw lost(what);
  return { ...pinOf(pin), tree: await withLargeDeclarations(tree, unpacked, () => tarballOfPin(pin), what) };
}

export async function tarballOfPin(pin: PackagePin): Promise<Buffer> {
  const known = knownTarball(pin.integrity);
  const bytes = known && loadObject(known.tarball);
  if (typeof bytes === 'object') return bytes;
  return storedBytes((await fetchPinned(pin)).tarball, `${pin.name}@${pin.version}`);
}

/** Where the cache holds a pinned package with every file unpacked, as a source needs it. */
export async function unpackedPin(pin: PackagePin): Promise<Unpacked> {
  const known = knownTarball(pin.integrity);
  if (known && cachedTree(known.content)) return known;
  const tarball = await tarballOfPin(pin);
  return { ...(await unpack(tarball, `${pin.name}@${pin.version}`)), tarball: sha256(tarball) };
}

/** Fetches a pinned package, whatever the cache holds. */
export async function fetchPinned({ name, version, integrity }: PackagePin): Promise<Unpacked> {
  checkName(name);
  const found = await download(name, version, (await findRelease(name, version)).release);
  const unpacked = found === integrity && knownTarball(integrity);
  if (unpacked) return unpacked;
  throw new Differs(`${name}@${version}: the registry's tarball is ${found}, but the manifest pins ${integrity}`);
}

export async function findRelease(name: string, wanted: string): Promise<{ version: string; release: Release }> {
  const { versions, 'dist-tags': tags } = await fetchPackument(name);
  const tagged = Object.hasOwn(tags, wanted) ? tags[wanted] : undefined;
  const version = semver.validRange(wanted) ? semver.minSatisfying(Object.keys(versions), wanted) : tagged;
  const release = version && versions[version];
  if (!version || !release) throw notPublished(`${name}@${wanted}`);
  return { version, release };
}

/** A release's tarball, checked against the hashes that the registry lists. */
export async function downloadRelease(name: string, version: string, release: Release): Promise<Buffer> {
  const tarball = await fetchTarball(name, version, release);
  if (isAsListed(tarball, release.dist)) return tarball;
  const said = 'its tarball does not have the integrity hash that the registry lists';
  throw new Unavailable('unreachable', `${name}@${version} could not be fetched`, said);
}

/** Stores a release, and gives its integrity hash. */
async function download(name: string, version: string, release: Release): Promise<string> {
  const tarball = await downloadRelease(name, version, release);
  await storeTarball(tarball, `${name}@${version}`);
  return integrityOf(tarball);
}
