import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CorpusError, messageOf } from '../io/errors.js';
import { readBytes } from '../io/text.js';
import { cacheFolder } from './cache.js';
import { blobLimit } from './git/objects.js';
import { type Snapshot, snapshotWriter } from './snapshot.js';

/** What tools leave in a folder. With them, two checkouts of one fixture would freeze differently. */
const leftByTools = new Set(['.git', 'node_modules', '.DS_Store']);

/** The output of a freeze, or its cache, may lie inside the fixture that it read. */
const isOurs = (folder: string): boolean =>
  folder === cacheFolder() || ['digest.txt', 'sources.jsonl'].every((file) => existsSync(join(folder, file)));

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Reads a local folder as it is now. No link is followed. */
export function snapshotOfFolder(root: string, name: string, directory: string): Snapshot {
  const writer = snapshotWriter(name, directory);
  const walk = (prefix: string): void => {
    for (const entry of entriesOf(join(root, prefix))) {
      const path = prefix + entry.name.toString();
      const place = join(root, path);
      if (leftByTools.has(entry.name.toString())) continue;
      if (!isUtf8(entry.name)) writer.put(path, 'unsafe-path');
      else if (entry.isSymbolicLink()) writer.put(path, 'symlink');
      else if (entry.isDirectory()) {
        const isOnTheWay = `${directory}/`.startsWith(`${path}/`) || writer.wants(`${path}/`);
        if (isOnTheWay && !isOurs(place)) walk(`${path}/`);
      } else if (!entry.isFile()) writer.put(path, 'unsafe-path');
      else if (writer.wants(path)) {
        writer.put(path, statSync(place).size < blobLimit ? readBytes(place, 'file') : 'large-or-missing-blob');
      }
    }
  };
  walk('');
  return writer.finish();
}

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true, encoding: 'buffer' });
  } catch (cause) {
    throw new CorpusError(`${folder}: cannot read the fixture: ${messageOf(cause)}`, 'Check its permissions.');
  }
}
