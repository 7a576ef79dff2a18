import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';

function rootAbove(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isRoot ? folder : rootAbove(dirname(folder));
}

const root = rootAbove(dirname(fileURLToPath(import.meta.url)));

/** A file of this package, the same from the source, from dist/ and from an install. */
export function ownPath(...segments: string[]): string {
  return join(root, ...segments);
}

export const ownPackage = z
  .object({ name: z.string(), version: z.string() })
  .parse(JSON.parse(readFileSync(ownPath('package.json'), 'utf8')));
