import { z } from 'zod';
import { sha256, sortBy } from '../../corpus/model/canonical.js';
import { type OmittedFile, omittedFileSchema } from '../../corpus/model/manifest.js';
import type { Tree } from '../../corpus/model/tree.js';
import { CorpusError } from '../io/errors.js';
import { hasObject, loadObject, storeObject } from './cache.js';
import { Unavailable } from './unavailable.js';

// A tree is stored as one object a file, and one more, its listing, whose SHA-256 is the tree's content hash.
// Manifests pin that hash, so the bytes of a listing must never change.

const listingSchema = z.array(z.tuple([z.string().refine(isSafePath), z.string(), z.int()]));
type Listing = z.infer<typeof listingSchema>;

/** A tree in the cache, and what was left out of it. */
export const storedSchema = z.object({ content: z.string(), omitted: z.array(omittedFileSchema) });
export type Stored = z.infer<typeof storedSchema>;

/** Whether a path, written under a folder, stays inside it and makes no git repository there. */
export function isSafePath(path: string): boolean {
  if (/[\p{Cc}\\]|^[a-z]:/iu.test(path) || Buffer.byteLength(path) > 2048) return false;
  return path.split('/').every((part) => !/^(?:\.{0,2}|\.git|git~1)$/i.test(part) && Buffer.byteLength(part) < 256);
}

/** The one limit on a source's size. It is the same on every machine, so a manifest may record that it was passed. */
export function checkSize(name: string, files: number, bytes = 0): void {
  if (files > 500_000) throw new Unavailable('too-large', `${name} has more than 500,000 files`);
  if (bytes > 2 * 1024 ** 3) throw new Unavailable('too-large', `${name} has more than 2 GB of files`);
}

export interface TreeWriter {
  add(path: string, bytes: Uint8Array): void;
  omit(path: string, reason: OmittedFile['reason']): void;
  finish(): Stored;
}

/**
 * Stores files one at a time, so that no tree is ever held whole. Of two files with one path, the later stands.
 * A file that is not kept is only listed.
 */
export function treeWriter(isKept: (path: string) => boolean = () => true): TreeWriter {
  const files = new Map<string, Listing[number]>();
  const omitted = new Map<string, OmittedFile>();
  const omit: TreeWriter['omit'] = (file, reason) => omitted.set(file, { file, reason });
  const isUnderFile = (path: string): boolean =>
    [...path.matchAll(/\//g)].some(({ index }) => files.has(path.slice(0, index)));
  return {
    omit,
    add(path, bytes) {
      if (isSafePath(path)) files.set(path, [path, (isKept(path) ? storeObject : sha256)(bytes), bytes.length]);
      else omit(path, 'unsafe-path');
    },
    finish() {
      for (const path of [...files.keys()].filter(isUnderFile)) {
        files.delete(path);
        omit(path, 'unsafe-path');
      }
      const listing = sortBy(files.values(), ([path]) => path);
      return { content: storeListing(listing), omitted: sortBy(omitted.values(), ({ file }) => file) };
    },
  };
}

/** Stores a sorted listing, and gives its content hash. */
export const storeListing = (listing: Listing): string => storeObject(Buffer.from(JSON.stringify(listing)));

export function listingOf(content: string): Listing | 'absent' | 'damaged' {
  const bytes = loadObject(content);
  if (typeof bytes === 'string') return bytes;
  try {
    return listingSchema.parse(JSON.parse(bytes.toString()));
  } catch {
    return 'damaged';
  }
}

/** Where the files that a tree only lists are. */
export interface Packed {
  isKept(path: string): boolean;
  read: Tree['read'];
}

/** The tree with this content hash, if the cache has all of it. A file is read, and checked, only when asked for. */
export function cachedTree(content: string, packed?: Packed): Tree | undefined {
  const listing = listingOf(content);
  const isPacked = (path: string): boolean => packed?.isKept(path) === false;
  if (typeof listing === 'string') return undefined;
  if (!listing.every(([path, id, size]) => isPacked(path) || hasObject(id, size))) return undefined;
  const ids = new Map(listing.map(([path, id]) => [path, id]));
  return {
    paths: [...ids.keys()],
    read(path) {
      const id = ids.get(path);
      if (id === undefined) return undefined;
      return isPacked(path) ? packed?.read(path) : storedBytes(id, path);
    },
  };
}

/** For an object that was there a moment ago. `what` names it in the error. */
export function storedBytes(id: string, what: string): Buffer {
  const bytes = loadObject(id);
  if (typeof bytes === 'string') throw lost(what);
  return bytes;
}

/** For a tree that was there a moment ago. */
export function storedTree(content: string): Tree {
  const tree = cachedTree(content);
  if (!tree) throw lost(`tree ${content}`);
  return tree;
}

export function storedListing(content: string): Listing {
  const listing = listingOf(content);
  if (typeof listing === 'string') throw lost(`tree ${content}`);
  return listing;
}

export const lost = (what: string): CorpusError =>
  new CorpusError(`${what}: its copy in the cache is damaged or gone`, 'Run it again, which fetches a new copy.');

/** The paths that two listings don't hold alike, in order. */
export function changedPaths(before: Listing, after: Listing): string[] {
  const changed = new Map(before.map(([path, id]) => [path, id]));
  for (const [path, id] of after) {
    if (changed.get(path) === id) changed.delete(path);
    else changed.set(path, id);
  }
  return sortBy(changed.keys(), (path) => path);
}
