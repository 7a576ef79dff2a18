import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Source, SourcePin } from '../../corpus/model/manifest.js';
import { readNote } from './cache.js';
import { isFolder, snapshotOfFolder } from './fixture.js';
import { type CommitSnapshot, snapshotOfCommit } from './git/commit.js';
import { locateRepository, type Repository } from './git/location.js';
import { isObjectId } from './git/objects.js';
import { isPortablePath, placesOf, shortName } from './local-path.js';
import { snapshotOfPackage } from './npm/snapshot.js';
import type { Snapshot } from './snapshot.js';
import { changedPaths, listingOf, storedListing, storeListing } from './stored-tree.js';
import { Differs, Unavailable } from './unavailable.js';

type GitPin = Extract<SourcePin, { kind: 'git' }>;

/** Gets a manifest's source from where its pin says. Throws `Differs` if that gives another tree. */
export async function refetchSource(source: Source, manifestFolder: string): Promise<Snapshot> {
  const { pin, directory } = source;
  const snapshot =
    pin.kind === 'git'
      ? await refetchCommit(source, pin, manifestFolder)
      : pin.kind === 'npm'
        ? await snapshotOfPackage(pin, directory)
        : rereadFixture(source, pin.path, manifestFolder);
  const found = pin.kind === 'git' ? withoutOmitted(source, snapshot) : snapshot;
  const [first, ...rest] = differences(source, found);
  if (first) throw new Differs(rest.length > 0 ? `${first}, and ${rest.length} more` : first);
  return found;
}

/** What the mirror of a freeze lacked stays out of the tree, even where a server has it. */
function withoutOmitted<T extends Snapshot>({ omitted }: Source, snapshot: T): T {
  const absent = new Set(omitted.filter(({ reason }) => reason === 'large-or-missing-blob').map(({ file }) => file));
  return { ...snapshot, content: storeListing(storedListing(snapshot.content).filter(([path]) => !absent.has(path))) };
}

/** Files that were frozen, and that a snapshot omits. */
function lackingIn(snapshot: Snapshot, source: Source): Snapshot['omitted'] {
  const listed = new Set(source.omitted.map(({ file }) => file));
  return snapshot.omitted.filter(({ file }) => !listed.has(file));
}

/** Where a snapshot is not what a manifest pins: by file, if the cache knows what was frozen. */
export function differences(source: Source, found: Snapshot | CommitSnapshot): string[] {
  const { name, pin, content } = source;
  if (pin.kind === 'git' && 'tree' in found && found.tree !== pin.tree) {
    return [`${name}: commit ${pin.commit} has git tree ${found.tree}, but the manifest pins ${pin.tree}`];
  }
  if (found.content === content) return [];
  const lacking = lackingIn(found, source);
  if (lacking.length > 0) return lacking.map(({ file, reason }) => `${name}: ${file} can't be had (${reason})`);
  const [frozen, now] = [listingOf(content), listingOf(found.content)];
  const paths = typeof frozen === 'string' || typeof now === 'string' ? [] : changedPaths(frozen, now);
  if (paths.length > 0) return paths.map((path) => `${name}: ${path} is not as it was frozen`);
  return [`${name}: its files hash to ${found.content}, but the manifest pins ${content}`];
}

async function refetchCommit(source: Source, pin: GitPin, manifestFolder: string): Promise<CommitSnapshot> {
  if (!isObjectId(pin.commit)) throw new Differs(`${source.name}: the manifest's commit is not a full SHA`);
  const readFrom = (repository: Repository) =>
    snapshotOfCommit(repository, pin.commit, source.directory, (snapshot) => lackingIn(snapshot, source).length === 0);
  if (!isPortablePath(pin.repo)) return readFrom(locateRepository(pin.repo));
  let refusal = new Unavailable('repository-missing', `there is no repository ${pin.repo} near the manifest`);
  for (const address of placesOf(pin.repo, manifestFolder).filter((place) => existsSync(place))) {
    try {
      return await readFrom({ name: source.name, pinned: pin.repo, address });
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      if (error.reason !== 'repository-missing') refusal = error;
    }
  }
  throw refusal;
}

function rereadFixture(source: Source, path: string, manifestFolder: string): Snapshot {
  const snapshot = fixtureNow(source, path, manifestFolder);
  if (snapshot) return snapshot;
  throw new Unavailable('directory-missing', `there is no folder ${path} near the manifest`);
}

/**
 * A fixture as it is on disk now, if it can be found. A manifest doesn't say where its recipe was, so the folder is
 * the likeliest one that holds any of the frozen files; when the cache doesn't know those, the one that matches.
 */
export function fixtureNow(source: Source, path: string, manifestFolder: string): Snapshot | undefined {
  const { name, directory, content } = source;
  const frozenAt = readNote(['folder', path, content], z.string());
  const guesses = placesOf(path, manifestFolder);
  // Dots alone lead somewhere from anywhere, so they are a poor guess.
  guesses.splice(shortName(path) === '.' ? 0 : 1, 0, ...(frozenAt ? [frozenAt] : []));
  const folders = [...new Set(guesses)].filter((folder) => isFolder(join(folder, directory)));

  if (typeof listingOf(content) !== 'string') {
    const files = storedListing(content).map(([file]) => file);
    const holdsSome = (folder: string) => files.some((file) => existsSync(join(folder, directory, file)));
    const folder = folders.find((place) => place === frozenAt || holdsSome(place));
    return folder === undefined ? undefined : snapshotOfFolder(folder, name, directory);
  }
  let likeliest: Snapshot | undefined;
  for (const folder of folders) {
    if (shortName(path) === '.' && !existsSync(join(folder, directory, 'package.json'))) continue;
    const snapshot = snapshotOfFolder(folder, name, directory);
    if (snapshot.content === content) return snapshot;
    likeliest ??= snapshot;
  }
  return likeliest;
}
