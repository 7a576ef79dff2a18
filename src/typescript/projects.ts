import { posix } from 'node:path';
import { type FileSystemEntries, matchFiles } from '@ts-morph/common';
import { ts } from 'ts-morph';
import { groupBy, sortBy } from '../../corpus/model/canonical.js';
import { memo } from '../../corpus/model/memo.js';
import type { Tree } from '../../corpus/model/tree.js';
import { treeRoot } from '../../corpus/sites/position.js';
import { isJavaScript, isVendored } from '../sources/file-kinds.js';
import { compilerOptions } from './options.js';
import { readTsconfig } from './tsconfig.js';
import type { Workspace } from './workspace.js';
import { workspacePackages } from './workspace-packages.js';

/** Files that the source's owner compiles together. */
export interface Project {
  readonly options: ts.CompilerOptions;
  /** The paths whose errors come from this project. Each script has one project. */
  readonly paths: readonly string[];
  /** All scripts that its tsconfig lists, for the globals that they declare. */
  readonly listed: readonly string[];
  /** Whether the owner's own `tsc` reports errors in this file. */
  isChecked(path: string): boolean;
}

interface Config {
  readonly fileName: string;
  readonly options: ts.CompilerOptions;
  readonly listed: ReadonlySet<string>;
}

/** JavaScript is checked too, and nothing that only shapes the output may hide a file or make an error. */
const forced: ts.CompilerOptions = {
  allowJs: true,
  allowNonTsExtensions: true,
  checkJs: true,
  maxNodeModuleJsDepth: 0,
  noEmit: true,
  noCheck: false,
  noResolve: false,
  skipLibCheck: true,
  libReplacement: false,
  preserveSymlinks: false,
  traceResolution: false,
  composite: false,
  // With this, the compiler finds the sources' common folder at once. It crashes if it first needs that for a message.
  sourceRoot: '/',
  moduleDetection: ts.ModuleDetectionKind.Force,
};

/**
 * Divides scripts among the source's tsconfig files. A script belongs to the nearest one that lists it. Those that none
 * lists are compiled apart, with the nearest one's options.
 */
export function projectsOf({ tree, files }: Workspace, scripts: readonly string[]): Project[] {
  const locate = workspacePackages(tree, files);
  const readDirectory = directoryReader(tree);
  const configs = tree.paths
    .filter((path) => /(^|\/)[tj]sconfig[\w.-]*\.json$/.test(path) && !isVendored(path))
    .flatMap((path): Config[] => {
      const parsed = readTsconfig(treeRoot + path, files, locate, readDirectory);
      const listed = new Set(parsed?.fileNames.map((name) => name.slice(treeRoot.length)));
      return parsed && listed.size > 0 ? [{ fileName: treeRoot + path, options: parsed.options, listed }] : [];
    });
  const inOrder = sortBy(
    configs,
    ({ fileName }) => -fileName.split('/').length,
    // A base that others extend lists everything by default, so it comes after those that choose their files.
    ({ fileName }) =>
      /sconfig\.json$/.test(fileName) ? 0 : /base|common|shared|lint/.test(posix.basename(fileName)) ? 2 : 1,
  );
  const above = (path: string): Config[] =>
    inOrder.filter(({ fileName }) => (treeRoot + path).startsWith(`${posix.dirname(fileName)}/`));
  const ownerOf = (path: string): Config | undefined =>
    [...above(path), ...inOrder].find(({ listed }) => listed.has(path));

  const owned = groupBy(scripts, ownerOf);
  const unlisted = groupBy(owned.get(undefined) ?? [], (path) => above(path)[0]);
  return [
    ...[...owned].flatMap(([config, paths]) => (config ? projectOf(config, paths) : [])),
    ...[...unlisted].map(([config, paths]) => projectOf(config, paths)),
  ];
}

function projectOf(config: Config | undefined, paths: readonly string[]): Project {
  const isTyped = (path: string): boolean => !isJavaScript(path) || config?.options.checkJs === true;
  // A bundler is what reads JSX and imports of `.ts` files in a project whose tsconfig doesn't allow for them.
  const lenient = { jsx: compilerOptions.jsx, allowImportingTsExtensions: true };
  return {
    options: config ? { ...lenient, ...config.options, ...forced } : { ...compilerOptions, types: undefined },
    paths,
    listed: [...(config?.listed ?? paths)],
    isChecked: (path) => isTyped(path) && (config?.listed.has(path) ?? true),
  };
}

function directoryReader({ paths }: Tree): ts.ParseConfigHost['readDirectory'] {
  const entriesOf = memo((_folder: string) => ({ files: new Set<string>(), directories: new Set<string>() }));
  for (const path of paths) {
    let name = treeRoot + path;
    entriesOf(posix.dirname(name)).files.add(posix.basename(name));
    for (name = posix.dirname(name); name !== '/'; name = posix.dirname(name)) {
      entriesOf(posix.dirname(name)).directories.add(posix.basename(name));
    }
  }
  const list = (folder: string): FileSystemEntries => {
    const { files, directories } = entriesOf(posix.resolve(folder));
    return { files: [...files], directories: [...directories] };
  };
  return (root, extensions, excludes = [], includes, depth) =>
    matchFiles(
      root,
      extensions,
      excludes,
      includes,
      true,
      '/',
      depth,
      list,
      (name) => name,
      () => true,
    );
}
