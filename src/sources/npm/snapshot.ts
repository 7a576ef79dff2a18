import type { PackagePin } from '../../../corpus/model/manifest.js';
import { absentFileReasons } from '../../../corpus/model/vocabulary.js';
import { type Snapshot, snapshotWriter } from '../snapshot.js';
import { storedBytes, storedListing, treeWriter } from '../stored-tree.js';
import { unpackedPin } from './package.js';

/** A package as a source. */
export async function snapshotOfPackage(pin: PackagePin, directory: string): Promise<Snapshot> {
  const { content, omitted } = await unpackedPin(pin);
  if (directory === '.') return { content, omitted, above: treeWriter().finish().content };
  const writer = snapshotWriter(`${pin.name}@${pin.version}`, directory);
  for (const [path, id] of storedListing(content)) if (writer.wants(path)) writer.put(path, storedBytes(id, path));
  for (const { file, reason } of omitted) {
    writer.put(file, absentFileReasons.find((absent) => absent === reason) ?? 'unsafe-path');
  }
  return writer.finish();
}
