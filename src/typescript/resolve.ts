import { posix } from 'node:path';
import { ts } from 'ts-morph';
import { escapeRegExp } from '../../corpus/model/escape-regexp.js';
import type { Package, Tree } from '../../corpus/model/tree.js';
import { packagesRoot, treeRoot } from '../../corpus/sites/position.js';
import { isReadable } from '../sources/file-kinds.js';
import { parseSpecifier } from '../sources/specifier.js';
import { aliasFinder, expand } from './aliases.js';
import { compilerOptions } from './options.js';
import { bridgeRoot, canaryFile, type VirtualFiles } from './virtual-files.js';
import { workspacePackages } from './workspace-packages.js';

/** From a specifier and the file that holds it to a virtual file name. */
export type Resolve = (specifier: string, importer: string) => string | undefined;

const extensions = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs', '.d.ts'];
const ignoringExports = { ...compilerOptions, moduleResolution: ts.ModuleResolutionKind.Node10 };
/** For an `exports` that has a branch for each platform, and no default. */
const onPlatform = { ...compilerOptions, customConditions: ['node', 'browser'] };

export const isTyped = (fileName: string): boolean => /\.([cm]?ts|tsx)$/.test(fileName);
export const isDeclaration = (fileName: string): boolean => /\.d\.[cm]?ts$/.test(fileName);

/**
 * One resolver for a whole monorepo, where the compiler's own would need a program for each tsconfig.
 * A package always resolves as an ES module, so that a dual package has one set of declarations.
 */
export function resolver(tree: Tree, packages: readonly Package[], files: VirtualFiles): Resolve {
  const linked = new Set(packages.map(({ name }) => name));
  const inWorkspace = workspacePackages(tree, files);
  const aliasesIn = aliasFinder(files, inWorkspace);
  const known = new Map<string, string | undefined>();

  const cache = ts.createModuleResolutionCache('/', (name) => name, compilerOptions);

  function inPackages(specifier: string, importer: string): string | undefined {
    const under = (options: ts.CompilerOptions, mode?: ts.ResolutionMode): string | undefined =>
      ts.resolveModuleName(specifier, importer, options, files, mode && cache, undefined, mode).resolvedModule
        ?.resolvedFileName;
    const exported =
      under(compilerOptions, ts.ModuleKind.ESNext) ??
      under(compilerOptions, ts.ModuleKind.CommonJS) ??
      under(onPlatform);
    // An `exports` that leads only to JavaScript hides the package's `types`.
    const found = exported === undefined || isTyped(exported) ? exported : under(ignoringExports);
    return found && isTyped(found) && files.packageAt(found) ? files.realpath(found) : undefined;
  }

  /** The SDK's main module. If its types are all in subpaths, or its main file only adds globals, any other of its modules. */
  function sdkEntry(sdk: string): string | undefined {
    const main = inPackages(sdk, canaryFile);
    const says = (name: string, pattern: RegExp): boolean => pattern.test(files.readFile(name) ?? '');
    if (main && says(main, /\b(export|import)\b/)) return main;
    const names = packages.flatMap(({ name, tree }) =>
      tree.paths.filter(isDeclaration).map((path) => `${packagesRoot}${name}/${path}`),
    );
    const ambient = new RegExp(`declare module ['"]${escapeRegExp(sdk)}['"]`);
    if (main && names.some((name) => says(name, ambient))) return main;
    return names.find((name) => says(name, /^export\b/m)) ?? main;
  }

  function atPlace(place: string): string | undefined {
    const { name, registry } = parseSpecifier(place);
    if (registry === 'npm') return linked.has(name) ? `${bridgeRoot}${name}.d.ts` : undefined;
    if (!`${place}/`.startsWith(treeRoot)) return undefined;
    const path = place.replace(/\/$/, '');
    const compiledFromTypeScript = ['ts', 'tsx'].map((ending) => path.replace(/(?<=\.[cm]?)jsx?$/, ending));
    const candidates = [path, `${path}/index`].flatMap((stem) => extensions.map((extension) => stem + extension));
    const declared = path.replace(/\.([cm]?)js$/, '.d.$1ts');
    return [...compiledFromTypeScript, path, ...candidates, declared].find(
      (name) => isReadable(name) && files.fileExists(name),
    );
  }

  function first(places: readonly string[]): string | undefined {
    for (const place of places) {
      const found = atPlace(place);
      if (found) return found;
    }
    return undefined;
  }

  function find(specifier: string, importer: string): string | undefined {
    const folder = posix.dirname(importer);
    if (importer === canaryFile) return sdkEntry(specifier);
    if (!importer.startsWith(treeRoot)) return inPackages(specifier, importer);
    if (/^\.\.?(\/|$)/.test(specifier)) return atPlace(posix.join(folder, specifier));
    const { name, registry } = parseSpecifier(specifier);
    if (registry) return atPlace(specifier);
    if (linked.has(name)) return inPackages(specifier, importer);
    return (
      first(expand(specifier, aliasesIn(folder))) ??
      first(inWorkspace(specifier, folder)) ??
      inPackages(specifier, importer)
    );
  }

  return (specifier, importer) => {
    const key = `${importer.slice(0, importer.lastIndexOf('/'))}\0${specifier}`;
    if (!known.has(key)) known.set(key, find(specifier, importer));
    return known.get(key);
  };
}
