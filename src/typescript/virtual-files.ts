import { getLibFiles } from '@ts-morph/common';
import type { Installed } from '../../corpus/model/installed.js';
import { memo } from '../../corpus/model/memo.js';
import type { Package, Tree } from '../../corpus/model/tree.js';
import { packagesRoot, treeRoot } from '../../corpus/sites/position.js';
import { decodeText } from '../io/text.js';
import { firstCopies } from './package-copies.js';

export const libRoot = '/lib/';
/** Holds a module for each package that re-exports it, since `declare module 'x'` answers to no other specifier. */
export const bridgeRoot = '/bridge/';
export const canaryFile = '/canary.ts';
/**
 * A second view of all the files. Programs load a package that is only linked through it, so that a file's name says
 * whether it is the source's, under test, or neither.
 */
export const linkedRoot = '/linked';

/** All that the compiler can see. Nothing here touches the disk, so no import or tsconfig can leave the tree. */
export interface VirtualFiles {
  fileExists(fileName: string): boolean;
  readFile(fileName: string): string | undefined;
  /** The one name under which programs hold a file. */
  realpath(fileName: string): string;
  packageAt(fileName: string): Package | undefined;
  /** The folders of all packages, as `/node_modules/react/`. */
  readonly folders: readonly string[];
}

const libs = new Map(getLibFiles().map(({ fileName, text }) => [libRoot + fileName, text]));

export function virtualFiles(tree: Tree, packages: readonly Package[], installed?: Installed): VirtualFiles {
  const mounts = new Map<string, Package>();
  for (const [folder, linked] of installed?.packages ?? []) {
    mounts.set(`${folder.startsWith('node_modules/') ? '/' : treeRoot}${folder}/`, linked);
  }
  const written = new Map<string, string>();
  for (const tested of packages) {
    const { name } = tested;
    mounts.set(`${packagesRoot}${name}/`, tested);
    written.set(`${bridgeRoot}${name}.d.ts`, `export * from '${name}';\nexport { default } from '${name}';\n`);
  }
  written.set(canaryFile, `import * as sdk from '${packages[0]?.name}';\nexport const wrong: number = 'text';\n`);
  const pathsOf = memo((own: Tree) => new Set(own.paths));
  const rootAbove = memo((folder: string): string => {
    const ends = Array.from(folder.matchAll(/node_modules\/(@[^/]+\/)?[^/]+\//g), (own) => own.index + own[0].length);
    return ends.map((end) => folder.slice(0, end)).findLast((above) => mounts.has(above)) ?? treeRoot;
  });

  function locate(fileName: string): { root: string; path: string; owner?: Package } | undefined {
    const name = fileName.startsWith(`${linkedRoot}/`) ? fileName.slice(linkedRoot.length) : fileName;
    const root = rootAbove(name.slice(0, name.lastIndexOf('/') + 1));
    const [path, owner] = [name.slice(root.length), mounts.get(root)];
    return name.startsWith(root) && pathsOf(owner?.tree ?? tree).has(path) ? { root, path, owner } : undefined;
  }

  const rootOfCopy = firstCopies(mounts);

  return {
    folders: [...mounts.keys()],
    fileExists: (fileName) => locate(fileName) !== undefined || libs.has(fileName) || written.has(fileName),
    readFile(fileName) {
      const found = locate(fileName);
      const bytes = found && (found.owner?.tree ?? tree).read(found.path);
      return bytes ? decodeText(bytes, { keepBom: true }) : (libs.get(fileName) ?? written.get(fileName));
    },
    packageAt: (fileName) => locate(fileName)?.owner,
    realpath(fileName) {
      const found = locate(fileName);
      if (!found) return fileName;
      const { root, path, owner } = found;
      const isTested = packages.some(({ name, version }) => name === owner?.name && version === owner.version);
      return isTested
        ? `${packagesRoot}${owner?.name}/${path}`
        : `${owner ? linkedRoot + rootOfCopy(root) : root}${path}`;
    },
  };
}
