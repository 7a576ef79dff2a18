import { ts } from 'ts-morph';
import type { Edit } from '../../corpus/model/edit.js';
import type { Installed } from '../../corpus/model/installed.js';
import { memo } from '../../corpus/model/memo.js';
import { editedTree, type Package, type Tree } from '../../corpus/model/tree.js';
import { packagesRoot, treeRoot } from '../../corpus/sites/position.js';
import { hostOn, resolvedTo } from './host.js';
import { compilerOptions } from './options.js';
import { type ParseOptions, parseFile } from './parse.js';
import { type Resolve, resolver } from './resolve.js';
import { canaryFile, libRoot, linkedRoot, type VirtualFiles, virtualFiles } from './virtual-files.js';

/** A tree with packages linked in. A workspace made from another shares its parsed files, so nodes compare by identity. */
export interface Workspace {
  readonly tree: Tree;
  /** The packages under test: the SDK, then its companions. Only what they declare is ever labelled. */
  readonly packages: readonly [Package, ...Package[]];
  /** The source's other dependencies, which are linked only so that types resolve. */
  readonly installed?: Installed;
  readonly files: VirtualFiles;
  readonly resolve: Resolve;
  /** Paths of the tree that no program loads. */
  readonly hidden: ReadonlySet<string>;
  /** Of a path of the tree, hidden or not. Empty if there is no such file. */
  text(path: string): string;
  /** For the compiler host. Programs with the same `variant` share a parsed file. */
  parse(fileName: string, options: ParseOptions, variant?: string): ts.SourceFile | undefined;
  /** The parsed files that it and the workspaces that it was made from hold. */
  parsedFiles(): ts.SourceFile[];
  /** Lets the others go. One that is wanted again is parsed anew, and has other nodes. */
  keepOnly(files: WeakSet<ts.SourceFile>): void;
  /** A program of these paths of the tree, the canary that imports the SDK, and all that they import. */
  program(roots: readonly string[]): ts.Program;
  withTreeEdits(edits: readonly Edit[]): Workspace;
  withSdkEdits(edits: readonly Edit[]): Workspace;
  withPackages(packages: readonly [Package, ...Package[]], installed?: Installed): Workspace;
  without(paths: readonly string[]): Workspace;
}

type Contents = Pick<Workspace, 'tree' | 'packages' | 'installed'>;

interface Inheritance {
  readonly parent: Workspace;
  readonly differs: (fileName: string) => boolean;
  readonly resolve?: Resolve;
  readonly hidden?: ReadonlySet<string>;
}

const parsedLibs = new Map<string, ts.SourceFile | undefined>();

export function createWorkspace(contents: Contents, inherited?: Inheritance): Workspace {
  const { tree, packages, installed } = contents;
  const files = virtualFiles(tree, packages, installed);
  const resolve = inherited?.resolve ?? resolver(tree, packages, files);
  const hidden = inherited?.hidden ?? inherited?.parent.hidden ?? new Set<string>();
  const parsed = new Map<string, ts.SourceFile | undefined>();
  const ownText = memo((path: string) => files.readFile(treeRoot + path) ?? '');

  const workspace: Workspace = {
    ...contents,
    files,
    resolve,
    hidden,
    text: (path) => (inherited && !inherited.differs(treeRoot + path) ? inherited.parent.text(path) : ownText(path)),
    parse(fileName, options, variant = '') {
      const path = fileName.startsWith(treeRoot) ? fileName.slice(treeRoot.length) : undefined;
      if (path !== undefined && hidden.has(path)) return undefined;
      if (inherited && !inherited.differs(fileName)) return inherited.parent.parse(fileName, options, variant);
      const cache = fileName.startsWith(libRoot) ? parsedLibs : parsed;
      // Projects may disagree on whether a file is an ES module, and a parsed file holds the answer.
      const key = `${fileName} ${typeof options === 'object' && options.impliedNodeFormat} ${variant}`;
      if (!cache.has(key) && files.fileExists(fileName)) {
        const text = path === undefined ? (files.readFile(fileName) ?? '') : ownText(path);
        cache.set(key, parseFile(fileName, text, options));
      }
      return cache.get(key);
    },
    parsedFiles: () =>
      [...parsed.values(), ...(inherited?.parent.parsedFiles() ?? [])].filter((own) => own !== undefined),
    keepOnly(kept) {
      for (const [key, file] of parsed) if (file && !kept.has(file)) parsed.delete(key);
      inherited?.parent.keepOnly(kept);
    },
    program: (roots) =>
      ts.createProgram([canaryFile, ...roots.map((path) => treeRoot + path)], compilerOptions, host(workspace)),
    withTreeEdits(edits) {
      const edited = new Set(edits.map(({ file }) => treeRoot + file));
      const differs = (fileName: string): boolean => edited.has(fileName);
      return createWorkspace({ ...contents, tree: editedTree(tree, edits) }, { parent: workspace, differs });
    },
    withSdkEdits(edits) {
      const [sdk, ...companions] = packages;
      const edited = new Set(edits.map(({ file }) => `${packagesRoot}${sdk.name}/${file}`));
      const differs = (fileName: string): boolean => edited.has(fileName);
      const after = { ...sdk, tree: editedTree(sdk.tree, edits) };
      return createWorkspace(
        { ...contents, packages: [after, ...companions] },
        { parent: workspace, differs, resolve },
      );
    },
    withPackages(others, linked) {
      const differs = (fileName: string): boolean =>
        !fileName.startsWith(treeRoot) &&
        (!fileName.startsWith(linkedRoot) ||
          files.packageAt(fileName)?.integrity !== moved.files.packageAt(fileName)?.integrity);
      const moved = createWorkspace({ tree, packages: others, installed: linked }, { parent: workspace, differs });
      return moved;
    },
    without: (paths) =>
      createWorkspace(contents, {
        parent: workspace,
        differs: () => false,
        resolve,
        hidden: new Set([...hidden, ...paths]),
      }),
  };
  return workspace;
}

function host({ files, installed, parse, resolve }: Workspace): ts.CompilerHost {
  const base = {
    ...hostOn(files, (fileName, options) => parse(fileName, options)),
    resolveModuleNameLiterals: (literals: readonly ts.StringLiteralLike[], importer: string) =>
      literals.map(({ text }) => resolvedTo(resolve(text, importer))),
  };
  // With an install, files are parsed as a project's program would parse them, so that the two can share them.
  const cache = ts.createModuleResolutionCache('/', base.getCanonicalFileName, compilerOptions);
  if (installed) return { ...base, getModuleResolutionCache: () => cache };
  return {
    ...base,
    // A program would read package.json files only to learn a format that our options ignore.
    fileExists: (fileName) => !fileName.endsWith('/package.json') && files.fileExists(fileName),
    resolveTypeReferenceDirectiveReferences: (references) =>
      references.map(() => ({ resolvedTypeReferenceDirective: undefined })),
  };
}

/** The SDK's module, as the canary imports it. Undefined if the package has no declarations. */
export function sdkModule(program: ts.Program): ts.Symbol | undefined {
  const [first] = program.getSourceFile(canaryFile)?.statements ?? [];
  if (!first || !ts.isImportDeclaration(first)) return undefined;
  return program.getTypeChecker().getSymbolAtLocation(first.moduleSpecifier);
}
