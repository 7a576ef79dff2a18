import { applyPatch, parsePatch, type StructuredPatch } from 'diff';
import type { Tree } from '../../../corpus/model/tree.js';
import { CorpusError, messageOf } from '../../io/errors.js';
import { decodeText } from '../../io/text.js';
import { noPathResolves, resolvePaths } from '../finding-paths.js';
import type { Reported } from '../formats/format.js';
import { findingsInEdit } from './edited-tree.js';

/** The findings in a unified diff of the tree, as `git diff` and `diff -ru` write it. */
export function findingsInPatch(name: string, text: string, tree: Tree): Reported[] {
  const known = new Set(tree.paths);
  return filePatches(name, text).flatMap((patch) => {
    const names = [patch.oldFileName, patch.newFileName].flatMap((written) =>
      written && written !== '/dev/null' ? readings(unquoted(written)) : [],
    );
    const file = [...resolvePaths(names, known).files.values()].find((path) => known.has(path));
    if (file === undefined) {
      const createsFile = patch.hunks.every(({ oldLines }) => oldLines === 0);
      if (createsFile) return findingsInEdit(names[0] ?? '', undefined, '');
      throw noPathResolves(name, patch.oldFileName ?? '', known);
    }
    const before = withLf(decodeText(tree.read(file) ?? Buffer.alloc(0)));
    const after = applyPatch(before, patch);
    if (after === false) {
      throw new CorpusError(`${name}: the patch of ${file} does not apply`, "Make it against this case's tree.");
    }
    return findingsInEdit(file, before, after);
  });
}

const withLf = (text: string): string => text.replace(/\r+\n/g, '\n');

function filePatches(name: string, text: string): StructuredPatch[] {
  const next = 'Give the output of `git diff` or `diff -ru`, or the edited folder.';
  let patches: StructuredPatch[];
  try {
    patches = parsePatch(withLf(text).replace(/^([ +-])\uFEFF/gm, '$1')).filter(({ hunks }) => hunks.length > 0);
  } catch (cause) {
    throw new CorpusError(`${name}: not a unified diff: ${messageOf(cause)}`, next, { cause });
  }
  if (patches.length === 0 && text.trim() !== '') throw new CorpusError(`${name}: it holds no hunk of a diff`, next);
  return patches;
}

/** Without its first folder, which is `a/` or the name of a copy, and then with it. */
function readings(path: string): string[] {
  const rest = path.slice(path.indexOf('/') + 1);
  return /^[ab]\//.test(path) ? [rest, path] : [path, rest];
}

/** git writes the bytes of a name that isn't ASCII in octal. */
function unquoted(path: string): string {
  return path.replace(/(?:\\[0-3][0-7]{2})+/g, (octets) => {
    const bytes = octets.split('\\').slice(1);
    return Buffer.from(bytes.map((octal) => Number.parseInt(octal, 8))).toString();
  });
}
