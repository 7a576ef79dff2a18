import { posix } from 'node:path';
import { CorpusError } from '../io/errors.js';

/** Where the paths of one output lead in one tree. */
export interface ResolvedPaths {
  /** By path as written. One that names no known file is only tidied. */
  readonly files: ReadonlyMap<string, string>;
  /** As written. */
  readonly unresolved: readonly string[];
  /** The folder that was taken for the tree, when that is a guess. */
  readonly guessedRoot?: string;
}

const absolute = /^(?:\/|[a-z]:\/)/i;
const treeFolder = /(?:^|\/)tree\//g;

/** Resolves `./a.ts`, `.\a.ts`, `tree/a.ts`, `/any/tree/a.ts` and `file:///any/tree/a%20b.ts` against known files. */
export function resolvePaths(written: Iterable<string>, known: ReadonlySet<string>): ResolvedPaths {
  const files = new Map<string, string>();
  const unresolved: string[] = [];
  for (const path of written) {
    if (files.has(path)) continue;
    const readings = known.has(path) ? [path] : spellings(path).flatMap(withinTree);
    const found = readings.find((reading) => known.has(reading));
    files.set(path, found ?? readings[0] ?? path);
    if (found === undefined) unresolved.push(path);
  }
  return { files, unresolved };
}

/** As `resolvePaths`, and also for absolute paths into a checkout. A guess needs every file of the tree. */
export function resolveInTree(written: Iterable<string>, tree: ReadonlySet<string>): ResolvedPaths {
  const plain = resolvePaths(written, tree);
  const foreign = plain.unresolved.filter(isForeign);
  if (plain.unresolved.length < plain.files.size) return plain;

  const filesByRoot = new Map<string, Map<string, string>>();
  for (const path of foreign) {
    for (const [root, file] of spellings(path).flatMap(splits)) {
      if (tree.has(file) && !/\/(?:node_modules|sdk\/before|sdk\/after)\//.test(root)) {
        filesByRoot.set(root, (filesByRoot.get(root) ?? new Map()).set(path, file));
      }
    }
  }
  const [best] = [...filesByRoot].sort(([a, ofA], [b, ofB]) => ofB.size - ofA.size || a.length - b.length);
  if (!best || best[1].size * 2 < foreign.length) return plain;
  const [guessedRoot, found] = best;
  const unresolved = plain.unresolved.filter((path) => !found.has(path));
  return { files: new Map([...plain.files, ...found]), unresolved, guessedRoot };
}

/** An absolute path, which may lead into a copy of the tree under another name. */
export function isForeign(path: string): boolean {
  return absolute.test(spellings(path)[0] ?? '');
}

/** A relative path through a folder named `tree`, which may be the case's or one of the source's own. */
export function hasInnerTree(written: string): boolean {
  const [path = ''] = spellings(written);
  return !startsOutside(path) && path.includes('/tree/');
}

const startsOutside = (path: string): boolean => absolute.test(path) || /^(?:tree|\.\.)\//.test(path);

/** Output that we can't place is a fault of its own kind: read as findings, it would be a recall of zero. */
export function noPathResolves(output: string, example: string, known: Iterable<string>): CorpusError {
  const name = `/${posix.basename(spellings(example)[0] ?? '')}`;
  const namesake = [...known].find((file) => `/${file}`.endsWith(name));
  return new CorpusError(
    `${output}: no path resolves to a file of the tree; the first is ${JSON.stringify(example)}`,
    `Write paths relative to tree/${namesake ? `, such as "${namesake}"` : ', and check that the tool ran on this case'}.`,
  );
}

/** The likeliest first. Tools disagree on whether a URI is percent-encoded, and file systems on accents. */
function spellings(written: string): string[] {
  const slashed = written.trim().replaceAll('\\', '/');
  const path = slashed.replace(/^file:(?:\/\/[^/]*)?/i, '').replace(/^\/(?=[a-z]:\/)/i, '');
  const encodings = path === slashed ? [path, percentDecoded(path)] : [percentDecoded(path), path];
  const forms = encodings.flatMap((form) => [form, form.normalize('NFC'), form.normalize('NFD')]);
  return [...new Set(forms)].map((form) => posix.normalize(form));
}

function percentDecoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** What follows each folder named `tree`, outermost first. A relative path may also start inside the tree. */
function withinTree(path: string): string[] {
  const inner = [...path.matchAll(treeFolder)].map(({ 0: folder, index }) => path.slice(index + folder.length));
  return startsOutside(path) ? [...inner, path] : [path, ...inner];
}

/** Each way to cut a path into a folder and the rest. */
function splits(path: string): [root: string, file: string][] {
  return [...path.matchAll(/\//g)].map(({ index }) => [path.slice(0, index + 1), path.slice(index + 1)]);
}
