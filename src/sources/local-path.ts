import { basename, dirname, isAbsolute, parse, relative, resolve, sep } from 'node:path';
import { userPath } from '../io/text.js';

/** How a manifest writes a local folder: from the recipe's folder, starting with a dot, and never from the root. */
export function portablePath(written: string, recipeFolder: string): string {
  const target = userPath(written, recipeFolder);
  const path = relative(recipeFolder, target).split(sep).join('/');
  const climbed = resolve(recipeFolder, /^(?:\.\.(?:\/|$))*/.exec(path)?.[0] ?? '');
  const isWrittenWhole = isAbsolute(written) || written.startsWith('file:');
  // A way that leads through the root is an absolute path in disguise, so only its end is kept.
  if (isAbsolute(path) || (isWrittenWhole && path.startsWith('..') && climbed === parse(climbed).root)) {
    const isGeneric = ['repo', '.git'].includes(basename(target));
    return `./${isGeneric ? `${basename(dirname(target))}/` : ''}${basename(target)}`;
  }
  if (path === '') return '.';
  return path === '..' || path.startsWith('../') ? path : `./${path}`;
}

export const isPortablePath = (pinned: string): boolean => /^\.\.?(?:\/|$)/.test(pinned);

/** A portable path without its leading dots. */
export const shortName = (portable: string): string => portable.replace(/^(?:\.\.?(?:\/|$))+/, '') || '.';

/** Where a portable path may lead, likeliest first. A manifest doesn't record where its recipe was. */
export function placesOf(portable: string, manifestFolder: string): string[] {
  const manifest = resolve(manifestFolder);
  // A path of dots alone leads somewhere from everywhere, so it is not tried further up.
  if (shortName(portable) === '.') return [resolve(dirname(manifest), portable), resolve(portable)];
  const bases = [dirname(manifest), manifest, process.cwd(), ...foldersAbove(manifest), ...foldersAbove(process.cwd())];
  const places = [portable, shortName(portable)].flatMap((path) => bases.map((base) => resolve(base, path)));
  return [...new Set(places)];
}

function foldersAbove(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [] : [parent, ...foldersAbove(parent)];
}
