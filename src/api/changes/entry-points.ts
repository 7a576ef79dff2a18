import { posix } from 'node:path';
import { type Options, exports as resolveExports } from 'resolve.exports';
import { z } from 'zod';
import { compareText, groupBy } from '../../../corpus/model/canonical.js';
import { weakMemo } from '../../../corpus/model/memo.js';
import type { Package, Tree } from '../../../corpus/model/tree.js';
import { foldersUp, jsonAt } from '../../sources/tree-text.js';

const manifestSchema = z.object({
  exports: z.unknown().optional(),
  main: z.string().optional().catch(undefined),
  dependencies: z.record(z.string(), z.string()).catch({}),
});
const manifestOf = ({ tree }: Package): z.infer<typeof manifestSchema> =>
  jsonAt(tree, 'package.json', manifestSchema) ?? { dependencies: {} };

/** All that users may import from the SDK, and from each companion that they would install themselves. */
export function specifiersOf([sdk, ...companions]: readonly [Package, ...Package[]]): string[] {
  const wrapped = new Set([sdk, ...companions].flatMap((own) => Object.keys(manifestOf(own).dependencies)));
  const beside = companions.filter(({ name }) => !wrapped.has(name) && !name.startsWith('@types/'));
  return [sdk, ...beside].flatMap((own) => [own.name, ...subpathsOf(own).map((path) => `${own.name}/${path}`)]);
}

function subpathsOf(own: Package): string[] {
  const { exports } = manifestOf(own);
  const listed = exports ? exportedPaths(own, exports) : conventionalPaths(own);
  const open = listed.filter((path) => !/(^|\/)(_|internals?(\/|$))/.test(path)).sort(compareText);
  // `a`, `a.js`, `a.mjs` and `a/index.js` are one entry point, in up to three copies.
  const spellings = groupBy(open, (path) => path.replace(script, '').replace(/(^|\/)index$/, ''));
  return [...spellings].flatMap(([stem, [first]]) => (stem && first) || []);
}

const stringsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn);

const script = /\.[cm]?js$/;

/** The keys of `exports`, with each `*` filled in from the package's files. */
function exportedPaths({ tree }: Package, exports: unknown): string[] {
  return Object.entries(exports ?? {}).flatMap(([key, value]) => {
    if (!key.startsWith('./')) return [];
    const targets = stringsIn(value).map((target) => target.slice(2).replace(/\/$/, '/*'));
    const subpath = key.slice(2).replace(/(^|\/)$/, '$1*');
    if (!subpath.includes('*')) return targets.some((target) => /\.[cm]?[jt]sx?$/.test(target)) ? subpath : [];
    return targets.flatMap((target) => {
      const [start = '', end = ''] = target.split('*');
      return tree.paths
        .filter((path) => script.test(path) && path.startsWith(start) && path.endsWith(end))
        .map((path) => subpath.replace('*', () => path.slice(start.length, path.length - end.length)))
        .filter((path) => !isBuildOutput(path) || isBuildOutput(subpath));
    });
  });
}

const isBuildOutput = (path: string): boolean =>
  /(^|\/)(dist|lib|build|src|es\d*|esm\d*|cjs|umd|node|modern|legacy|node_modules)\//.test(path);

/** Without `exports` every file can be imported. By convention, users take those at the top, and folders near it. */
function conventionalPaths({ tree }: Package): string[] {
  return tree.paths.flatMap((path) => {
    const folder = /^([^/]+(?:\/[^/]+)?)\/(?:index\.js|package\.json)$/.exec(path)?.[1];
    if (folder) return isBuildOutput(path) ? [] : folder;
    return /^(?!index\.)([^/]+)\.js$/.exec(path)?.[1] ?? [];
  });
}

const pathsOf = weakMemo((tree: Tree) => new Set(tree.paths));

/** Whether the package has code for a specifier, typed or not. */
export function hasCodeFor(own: Package, specifier: string): boolean {
  const { exports } = manifestOf(own);
  const subpath = `.${specifier.slice(own.name.length)}`;
  // A script that is too large to keep still has its declarations.
  const has = (path: string): boolean =>
    ['', '.js', '/index.js', '/package.json']
      .flatMap((ending) => [path + ending, (path + ending).replace(script, '.d.ts')])
      .some((name) => pathsOf(own.tree).has(name.slice(2)));
  if (!exports) return has(subpath);
  return [{}, { require: true }, { browser: true, conditions: ['types', 'style', 'svelte', 'react-native'] }].some(
    (conditions) => exportedAs(own, subpath, conditions).some(has),
  );
}

/** Whether `require` of the package's name reaches CommonJS, by Node's rules. */
export function isCommonJs(own: Package): boolean {
  const { exports, main = 'index.js' } = manifestOf(own);
  const [path] = exports ? exportedAs(own, '.', { require: true }) : [main];
  if (path === undefined || /\.[cm]js$/.test(path)) return path?.endsWith('.cjs') ?? false;
  const scope = foldersUp(posix.dirname(posix.normalize(path)))
    .map((folder) => posix.join(folder, 'package.json'))
    .find((manifest) => pathsOf(own.tree).has(manifest));
  return !jsonAt(own.tree, scope ?? 'package.json', z.object({ type: z.literal('module') }));
}

function exportedAs(own: Package, subpath: string, conditions: Options): string[] {
  try {
    return resolveExports({ name: own.name, exports: manifestOf(own).exports }, subpath, conditions) ?? [];
  } catch {
    // The library throws for a subpath that isn't exported.
    return [];
  }
}
