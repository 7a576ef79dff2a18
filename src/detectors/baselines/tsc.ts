import type { ts } from 'ts-morph';
import type { Package, Tree } from '../../../corpus/model/tree.js';
import { packagesRoot, treeRoot } from '../../../corpus/sites/position.js';
import { createWorkspace, sdkModule, type Workspace } from '../../compiler/workspace.js';
import { lineFinder } from '../line-finder.js';
import type { Found } from './baselines.js';
import type { CaseFolder } from './case-folder.js';
import { filesToCheck } from './tsc-files.js';

/** What the last case left for the next, which is most often of the same source. It saves time, and changes no result. */
interface Memory {
  /** Of the source's first case. Later ones share its parsed files, wherever their bytes are the same. */
  readonly base: Workspace;
  readonly before: Workspace;
  /** The errors of each file of that workspace, as far as they were needed. */
  readonly oldErrors: Map<string, Set<string>>;
}
let memory: Memory | undefined;

const keyOf = ({ start, code }: ts.Diagnostic): string => `${start} ${code}`;

/** The compiler's errors that are there under sdk/after, and not under sdk/before. */
export function detect(folder: CaseFolder): Found[] {
  memory = memoryFor(folder, memory);
  const { before, oldErrors } = memory;
  const after = derived(before, before.tree, packagesOf(folder, 'after'));
  const { roots, checked } = filesToCheck(folder, before.resolve);
  const program = after.program(roots);
  if (!sdkModule(program)) throw new Error(`the compiler finds no declarations of ${folder.case.package}`);

  let oldProgram: ts.Program | undefined;
  return checked.flatMap((file) => {
    const parsed = program.getSourceFile(treeRoot + file);
    if (!parsed) return [];
    const errors = program.getSemanticDiagnostics(parsed);
    if (errors.length > 0 && !oldErrors.has(file)) {
      oldProgram ??= before.program(roots);
      oldErrors.set(file, new Set(oldProgram.getSemanticDiagnostics(parsed).map(keyOf)));
    }
    const lineAt = lineFinder(parsed.text);
    return errors
      .filter((error) => !oldErrors.get(file)?.has(keyOf(error)))
      .map(({ start = 0, code }): Found => ({ file, line: lineAt(start), rule: `TS${code}`, rung: 'resolved' }));
  });
}

function packagesOf(folder: CaseFolder, side: 'before' | 'after'): [Package, ...Package[]] {
  const linked = (name: string, tree: Tree): Package => ({ name, version: side, integrity: '', tree });
  return [linked(folder.case.package, folder[side]), ...folder.companions.map((each) => linked(each.name, each[side]))];
}

function memoryFor(folder: CaseFolder, last: Memory | undefined): Memory {
  const { tree } = folder;
  const packages = packagesOf(folder, 'before');
  const isSameSdk =
    last?.base.packages.length === packages.length &&
    last.base.packages.every(
      (old, index) => old.name === packages[index]?.name && sameTree(packages[index]?.tree, old.tree),
    );
  if (isSameSdk && sameTree(last.before.tree, tree)) return last;

  const paths = new Set(last?.base.tree.paths);
  const isSameSource = isSameSdk && tree.paths.filter((path) => paths.has(path)).length * 2 > tree.paths.length;
  const base = isSameSource ? last.base : createWorkspace({ tree, packages });
  return { base, before: derived(base, tree, packages), oldErrors: new Map() };
}

function sameTree(a: Tree | undefined, b: Tree): boolean {
  return a === b || (a?.paths.length === b.paths.length && b.paths.every((path) => sameFile(a, b, path)));
}

function derived(parent: Workspace, tree: Tree, packages: [Package, ...Package[]]): Workspace {
  const mounts = [
    { root: treeRoot, old: parent.tree, now: tree },
    ...packages.map(({ name, tree: now }, index) => ({
      root: `${packagesRoot}${name}/`,
      old: parent.packages[index]?.tree,
      now,
    })),
  ];
  const differs = (fileName: string): boolean =>
    mounts.some(({ root, old, now }) => fileName.startsWith(root) && !sameFile(old, now, fileName.slice(root.length)));
  return createWorkspace({ tree, packages }, { parent, differs });
}

function sameFile(a: Tree | undefined, b: Tree, path: string): boolean {
  if (a === b) return true;
  const [left, right] = [a?.read(path), b.read(path)];
  return left === right || (left !== undefined && right !== undefined && left.equals(right));
}
