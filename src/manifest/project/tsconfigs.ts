import { posix } from 'node:path';
import { ts } from 'ts-morph';
import { sortBy } from '../../../corpus/model/canonical.js';
import { packagesRoot, treeRoot } from '../../../corpus/sites/position.js';
import { isJavaScript } from '../../sources/file-kinds.js';
import { parseSpecifier } from '../../sources/specifier.js';
import { typesOf } from '../../typescript/project-program.js';
import { type Project, projectsOf } from '../../typescript/projects.js';
import { isDeclaration } from '../../typescript/resolve.js';
import { bridgeRoot, canaryFile } from '../../typescript/virtual-files.js';
import type { Workspace } from '../../typescript/workspace.js';
import { portableOptions } from './portable-options.js';
import { soundScripts } from './scripts.js';

/**
 * The tsconfig files of a case's folder, by path. `tsconfig.json` holds the whole tree, under the options of the project
 * that imports the SDK most. `projects/tsconfig.json` refers to one file for each of the source's own projects.
 */
export function tsconfigsOf(workspace: Workspace): Record<string, string> {
  const scripts = soundScripts(workspace);
  const sdk = workspace.packages[0].name;
  const usesSdk = (path: string): boolean =>
    scripts.get(path)?.some((each) => parseSpecifier(each).name === sdk) ?? false;
  const projects = sortBy(projectsOf(workspace, [...scripts.keys()]), ({ paths }) => -paths.filter(usesSdk).length);
  const guessed = guessedPlaces(workspace, scripts);
  // On disk, each copy of a package keeps its own name.
  const onDisk = { ...workspace.files, realpath: undefined };

  function tsconfigOf({ options, isChecked }: Project, paths: readonly string[], up: string): object {
    const placed = (names: readonly string[]): string[] => names.flatMap((name) => inCaseFolder(name, up) ?? []);
    const from = String(options.configFilePath ?? `${treeRoot}tsconfig.json`);
    const unresolved = [...guessed].filter(
      ([specifier]) => !ts.resolveModuleName(specifier, from, options, workspace.files).resolvedModule,
    );
    const aliases = [...aliasesOf(options), ...unresolved].map(
      ([pattern, targets]) => [pattern, placed(targets)] as const,
    );
    // `types` is looked up from the tsconfig's own folder, which has no node_modules.
    const globals = typesOf(options, workspace.files).flatMap(
      (name) =>
        ts.resolveTypeReferenceDirective(name, from, options, onDisk).resolvedTypeReferenceDirective
          ?.resolvedFileName ?? [],
    );
    return {
      compilerOptions: {
        ...portableOptions(options),
        checkJs: paths.some((path) => isJavaScript(path) && isChecked(path)) || !options.configFilePath,
        paths: Object.fromEntries(
          aliases.filter(([pattern, targets]) => targets.length > 0 && !/\*.*\*/.test(pattern)),
        ),
      },
      files: placed([...globals, ...paths.map((path) => treeRoot + path)]),
    };
  }

  const own = projects.map((project, index): [string, object] => {
    // Scripts that no tsconfig lists need only the globals of the nearest one, and would repeat its errors.
    const isListed = project.paths.some((path) => project.listed.includes(path));
    const listed = project.listed.filter((path) => scripts.has(path) && (isListed || isDeclaration(path)));
    return [`projects/${index + 1}.json`, tsconfigOf(project, [...new Set([...listed, ...project.paths])], '..')];
  });
  const nothing = { files: [], references: [] };
  const all: [string, object][] = [
    ['tsconfig.json', projects[0] ? tsconfigOf(projects[0], [...scripts.keys()], '.') : nothing],
    ['projects/tsconfig.json', { files: [], references: own.map(([path]) => ({ path: `./${posix.basename(path)}` })) }],
    ...own,
  ];
  return Object.fromEntries(all.map(([path, value]) => [path, `${JSON.stringify(value, null, 2)}\n`]));
}

/** From one of the compiler's virtual names. A place outside the tree has none. */
function inCaseFolder(name: string, up: string): string | undefined {
  if (name.startsWith(packagesRoot)) return `${up}/tree${name}`;
  return `${name}/`.startsWith(treeRoot) ? `${up}/tree/${name.slice(treeRoot.length)}` : undefined;
}

/** TypeScript 7 has no `baseUrl`, which a last pattern stands in for. */
function aliasesOf({ paths = {}, baseUrl, pathsBasePath }: ts.CompilerOptions): [string, string[]][] {
  const base = baseUrl ?? String(pathsBasePath);
  const all = baseUrl ? { ...paths, '*': [...(paths['*'] ?? []), '*'] } : paths;
  return Object.entries(all).map(([pattern, targets]) => [
    pattern,
    [targets].flat().flatMap((target) => (typeof target === 'string' ? posix.resolve(base, target) : [])),
  ]);
}

/** Where the labeller takes an import to lead that no tsconfig explains: an unbuilt workspace package, or a Deno URL. */
function guessedPlaces({ resolve }: Workspace, scripts: ReadonlyMap<string, readonly string[]>): Map<string, string[]> {
  const places = new Map<string, string[]>();
  for (const [path, specifiers] of scripts) {
    for (const specifier of specifiers.filter((each) => !/^[./]|\*/.test(each) && !places.has(each))) {
      const found = resolve(specifier, treeRoot + path);
      const place = found?.startsWith(bridgeRoot) ? resolve(parseSpecifier(specifier).name, canaryFile) : found;
      if (place && (place !== found || place.startsWith(treeRoot))) places.set(specifier, [place]);
    }
  }
  return places;
}
