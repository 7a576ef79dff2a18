import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileAtomic } from '../io/atomic.js';
import { CorpusError } from '../io/errors.js';
import { ownPath } from '../io/own-package.js';

/** Each file of a new project, and its template. */
const files = new Map([
  ['recipe.yaml', 'recipe.yaml'],
  ['detector.yaml', 'detector.yaml'],
  ['detect.mjs', 'detect.mjs'],
  ['.github/workflows/corpus.yml', 'workflow.yml'],
]);

/** Writes a recipe, a detector and a workflow, and gives their names. If one is in the way, it writes none. */
export function initProject(folder: string, force: boolean): string[] {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new CorpusError(`${folder}: it is a file`, 'Give a folder.');
  const planned = [...files].map(([name, template]) => ({
    path: join(folder, name),
    bytes: readFileSync(ownPath('templates', 'init', template)),
  }));
  const inTheWay = planned.filter(
    ({ path, bytes }) => existsSync(path) && !(statSync(path).isFile() && readFileSync(path).equals(bytes)),
  );
  if (inTheWay.length > 0 && !force) {
    throw new CorpusError(
      inTheWay.map(({ path }) => `${path}: it already exists`).join('\n'),
      'Nothing was written. Give another folder, or add --force to replace what is there.',
    );
  }
  for (const { path, bytes } of planned) writeFileAtomic(path, bytes);
  return [...files.keys()];
}
