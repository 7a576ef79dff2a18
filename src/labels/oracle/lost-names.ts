import { ts } from 'ts-morph';
import { inPackage } from '../../../corpus/sites/position.js';
import { nodeAt, walk } from '../../../corpus/sites/syntax.js';
import { importOf, namesBoundBy, usesOfName } from '../../typescript/bindings.js';
import { plainCode } from '../../typescript/error-codes.js';
import { variantsOf } from '../../typescript/types.js';
import { callOf, expectedAt, type Fate, fateOf, holderOf, isDeprecatedKey } from './fates.js';

/** A name that meant something of the old version's, and that the new one lacks, deprecates, makes async or leaves without effect. By its offset in its file. */
export interface LostName {
  readonly start: number;
  readonly fate: Extract<Fate, 'missing' | 'untyped'> | 'deprecated' | 'promised' | 'stale';
  /** It was a member of a package's type, and now its owner has no type. */
  readonly wasMember?: boolean;
  /** For a use of an import, where the error on that import starts. */
  readonly importedAt?: number;
}

/** One file in one compilation. */
export interface Side {
  readonly checker: ts.TypeChecker;
  readonly file: ts.SourceFile;
}

export const noSuchModule = [2307, 2792];
/** A module lacks the export, in each of the ways that the compiler says so. */
const noSuchExport = [1192, 2305, 2339, 2459, 2460, 2613, 2614, 2616, 2617, 2694];

/** The compiler reports an import that fails, and is silent on each use of it. */
export function usesOfFailedImports({ checker, file }: Side, errors: readonly ts.Diagnostic[]): LostName[] {
  return errors.flatMap(({ start = 0, code }) => {
    const node = nodeAt(file, start);
    const whole = noSuchModule.includes(code) ? importOf(node) : undefined;
    const names = whole ? namesBoundBy(whole) : noSuchExport.includes(plainCode(code)) ? importedAs(node) : [];
    return names
      .flatMap((name) => usesOfName(checker, name))
      .map((use): LostName => ({ start: use.getStart(), fate: 'missing', importedAt: start }));
  });
}

/** The local name of an export that is imported at this node. */
function importedAs(node: ts.Node): ts.Identifier[] {
  const { parent } = node;
  if (ts.isImportClause(parent)) return parent.name ? [parent.name] : [];
  if (ts.isImportSpecifier(parent)) return [parent.name];
  const variable = ts.findAncestor(node, (own) => ts.isVariableDeclaration(own) || (ts.isStatement(own) && 'quit'));
  let isImport = false;
  if (variable) walk(variable, (own) => (isImport ||= importOf(own) === variable));
  return variable && isImport ? namesBoundBy(ts.isBindingElement(parent) ? parent : variable) : [];
}

/** The compiler reports a callback that takes more than a package now passes, and is silent on each use of the rest. */
export function usesOfDroppedParameters(before: Side, after: Side): LostName[] {
  const lost: LostName[] = [];
  walk(after.file, (node) => {
    if (!isCallback(node)) return;
    const passed = mostPassed(after.checker, node);
    if (passed >= node.parameters.length) return;
    const old = ts.findAncestor(nodeAt(before.file, node.getStart()), isCallback);
    const uses = (old?.parameters.slice(passed, mostPassed(before.checker, old)) ?? [])
      .flatMap(namesBoundBy)
      .flatMap((name) => usesOfName(before.checker, name));
    lost.push(...uses.map((use): LostName => ({ start: use.getStart(), fate: 'missing' })));
  });
  return lost;
}

type Callback = ts.ArrowFunction | ts.FunctionExpression;
const isCallback = (node: ts.Node): node is Callback => ts.isArrowFunction(node) || ts.isFunctionExpression(node);

/** How many arguments a package under test passes to a callback. Infinity where its types don't say. */
function mostPassed(checker: ts.TypeChecker, callback: Callback): number {
  const counts = expectedAt(checker, callback)
    .flatMap(variantsOf)
    .flatMap((type) => type.getCallSignatures())
    .map(({ declaration, parameters }) =>
      declaration && inPackage(declaration) && !ts.hasRestParameter(declaration) ? parameters.length : Infinity,
    );
  return counts.length > 0 ? Math.max(...counts) : Infinity;
}

/** The names at these offsets that are lost. The compiler reports only the first unknown key of an object, if any. */
export function lostAmong(starts: Iterable<number>, before: () => Side, after: Side): LostName[] {
  return [...starts].flatMap((start): LostName | [] => {
    const name = nodeAt(after.file, start);
    const now = fateOf(after.checker, name);
    const fate = now === 'tested' && isDeprecatedKey(after.checker, name) ? 'deprecated' : lossOf(now, name);
    if (!fate) return [];
    const { checker, file } = before();
    const old = nodeAt(file, start);
    const was = fateOf(checker, old);
    // The source still declares it. What failed is the way that its type took through the package.
    if (was === 'relayed') return fate === 'deprecated' ? [] : { start, fate: 'untyped' };
    // A package may take its keys from another's types, as style props are taken from those of CSS.
    const wasTaken = was === 'tested' || (was === 'linked' && fate === 'missing' && holderOf(name) !== undefined);
    const isNew = wasTaken && !(fate === 'deprecated' && isDeprecatedKey(checker, old));
    const wasMember = now === 'untyped' && was === 'tested' && isMember(name);
    return isNew ? { start, fate, wasMember } : [];
  });
}

const isMember = (name: ts.Node): boolean =>
  holderOf(name) !== undefined || (ts.isPropertyAccessExpression(name.parent) && name.parent.name === name);

/** An index signature may stand for a value that is still there. It never stands for a method. */
function lossOf(fate: Fate, name: ts.Node): LostName['fate'] | undefined {
  if (fate === 'indexed') return callOf(name) ? 'missing' : 'untyped';
  if (fate === 'misplaced') return 'untyped';
  return fate === 'missing' || fate === 'untyped' ? fate : undefined;
}

export function namesIn(file: ts.SourceFile): number[] {
  const starts: number[] = [];
  walk(file, (node) => ts.isIdentifier(node) && starts.push(node.getStart()));
  return starts;
}
