import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';

const productFolders = ['corpus', 'mutators', 'scorer', 'src'];

/** The product's TypeScript files under `root`, with forward slashes. A check that finds none must not pass. */
export function productFiles(root) {
  const files = readdirSync(root)
    .filter((folder) => productFolders.includes(folder))
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.d.ts'));
  if (files.length === 0) throw new Error(`${root}: there is no code to check`);
  return files.map((file) => file.replaceAll(sep, '/')).sort();
}
