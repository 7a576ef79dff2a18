import ssri from 'ssri';
import { Parser, type ReadEntry } from 'tar';
import { z } from 'zod';
import { lazy } from '../../../corpus/model/memo.js';
import type { Tree } from '../../../corpus/model/tree.js';
import { messageOf } from '../../io/errors.js';
import { loadObject, readNote, storeObject, writeNote } from '../cache.js';
import { blobLimit } from '../git/objects.js';
import { cachedTree, lost, type Stored, storedBytes, storedSchema, treeWriter } from '../stored-tree.js';
import { Unavailable } from '../unavailable.js';
import type { Release } from './registry.js';

const maxUnpackedBytes = 2 * 1024 ** 3;
const maxEntries = 500_000;

/** Always SHA-512, so that a registry that lists only SHA-1 gives the same pin. */
export const integrityOf = (tarball: Buffer): string => ssri.fromData(tarball).toString();

/** Whether a tarball has the strongest hash that its registry lists. */
export function isAsListed(tarball: Buffer, dist: Omit<Release['dist'], 'tarball'>): boolean {
  const listed = dist.integrity || (dist.shasum && ssri.fromHex(dist.shasum, 'sha1').toString());
  return !listed || ssri.checkData(tarball, listed) !== false;
}

/** A tarball's files, and the object that holds the tarball itself. */
const unpackedSchema = storedSchema.extend({ tarball: z.string() });
export type Unpacked = z.infer<typeof unpackedSchema>;

export const knownTarball = (integrity: string): Unpacked | undefined =>
  readNote(['tarball', integrity], unpackedSchema);

/** What a compiler reads of a package. The rest is most of its bytes, and stays in the tarball. */
const isCompiled = (path: string): boolean => /\.[cm]?tsx?$|(?:^|\/)package\.json$/.test(path);

/** Stores a tarball, and the files that a compiler reads, under its integrity hash. `what` names it in errors. */
export async function storeTarball(tarball: Buffer, what: string): Promise<Unpacked> {
  const unpacked = { ...(await unpack(tarball, what, isCompiled)), tarball: storeObject(tarball) };
  writeNote(['tarball', integrityOf(tarball)], unpacked);
  return unpacked;
}

/** A package's files, if the cache has them. Its tarball is unzipped when the first file that is only there is read. */
export function packedTree({ content, tarball }: Unpacked, what: string): Tree | undefined {
  const whole = cachedTree(content);
  if (whole || typeof loadObject(tarball) === 'string') return whole;
  const rest = lazy(() => {
    const files = new Map<string, Buffer>();
    // The parser gives every entry of a buffer before it returns. This tarball has been read to its end before.
    readTarball(storedBytes(tarball, what), what, (path, { type, size }) =>
      isFile(type) && size < blobLimit && !isCompiled(path) ? (bytes) => files.set(path, bytes) : undefined,
    ).catch(() => {});
    return files;
  });
  return cachedTree(content, {
    isKept: isCompiled,
    read(path) {
      const bytes = rest().get(path);
      if (!bytes) throw lost(`${what}: ${path}`);
      return bytes;
    },
  });
}

/** Stores a tarball's files. */
export async function unpack(tarball: Buffer, what: string, isKept?: (path: string) => boolean): Promise<Stored> {
  const writer = treeWriter(isKept);
  await readTarball(tarball, what, (path, { type, size }) => {
    if (isFile(type) && size < blobLimit) return (bytes) => writer.add(path, bytes);
    if (isFile(type)) writer.omit(path, 'large-or-missing-blob');
    else if (type !== 'Directory') writer.omit(path, /Link$/.test(type) ? 'symlink' : 'unsafe-path');
    return undefined;
  });
  return writer.finish();
}

export const isFile = (type: ReadEntry['type']): boolean => ['File', 'OldFile', 'ContiguousFile'].includes(type);

/** Hears of each entry by its path in the package, and answers with a function if it wants the bytes. */
type Visitor = (path: string, entry: Pick<ReadEntry, 'type' | 'size'>) => ((bytes: Buffer) => void) | undefined;

export function readTarball(tarball: Buffer, what: string, visit: Visitor): Promise<void> {
  let [bytes, entries] = [0, 0];
  return new Promise<void>((resolve, reject) => {
    const parser = new Parser({ strict: true });
    parser.on('entry', (entry: ReadEntry) => {
      bytes += entry.size;
      if (bytes <= maxUnpackedBytes && ++entries <= maxEntries) return take(entry, visit, reject);
      reject(new Unavailable('too-large', `${what} unpacks to more than 2 GB or 500,000 files`));
      parser.abort(new Error('too large'));
    });
    parser.on('error', (error) => {
      reject(new Unavailable('package-missing', `${what} is not a readable tarball`, messageOf(error)));
    });
    parser.on('end', resolve).end(tarball);
  });
}

function take(entry: ReadEntry, visit: Visitor, fail: (error: unknown) => void): void {
  // The top folder is usually `package`, and npm drops it whatever it is called.
  const keep = visit(entry.path.replace(/^(?:\.\/)*(?!\.\.\/)[^/]+\/(?:\.\/)*/, ''), entry);
  if (!keep) return void entry.resume();
  const chunks: Buffer[] = [];
  entry.on('end', () => {
    try {
      keep(Buffer.concat(chunks));
    } catch (error) {
      fail(error);
    }
  });
  entry.on('data', (chunk) => chunks.push(chunk));
}
