import { ts } from 'ts-morph';
import { inPackage } from '../../../corpus/sites/position.js';
import { nodeAt } from '../../../corpus/sites/syntax.js';
import { targetOf, usesOfName } from '../../typescript/bindings.js';
import type { LostName, Side } from './lost-names.js';

/* Imports that the compiler still takes, although the value that they stood for is gone. */

/** A module is called as a function, a class or a JSX tag. */
const notCallable = [2349, 2351, 2604];
const onlyAType = 2693;

const missing = (name: ts.Node): LostName => ({ start: name.getStart(), fate: 'missing' });

/** The imports whose uses fail because their name now stands for a type, or for the whole module. */
export function importsBehind({ checker, file }: Side, errors: readonly ts.Diagnostic[]): LostName[] {
  return errors.flatMap(({ start = 0, length = 0, code }) => {
    if (code !== onlyAType && !notCallable.includes(code)) return [];
    const symbol = checker.resolveName(file.text.slice(start, start + length), nodeAt(file, start), meanings, true);
    const isHollow = symbol && (code === onlyAType || moduleOf(checker, symbol));
    const imported = symbol?.declarations?.find((own) => ts.isImportClause(own) || ts.isImportSpecifier(own));
    return isHollow && imported?.name ? missing(imported.name) : [];
  });
}
const meanings = ts.SymbolFlags.Value | ts.SymbolFlags.Type | ts.SymbolFlags.Alias;

/**
 * The default imports, with their uses, of a module that has dropped its default export. The compiler lets the whole
 * module stand in for it. So does Node, but code that is compiled to CommonJS gets `undefined` from a module that is
 * marked `__esModule`.
 */
export function droppedDefaults(
  before: () => Side,
  after: Side,
  read: (name: string) => string | undefined,
): LostName[] {
  if (after.file.impliedNodeFormat === ts.ModuleKind.ESNext) return [];
  const moduleAt = ({ checker, file }: Side, start: number): ts.SourceFile | undefined => {
    const symbol = checker.getSymbolAtLocation(nodeAt(file, start));
    return symbol && moduleOf(checker, symbol);
  };
  return after.file.statements.filter(ts.isImportDeclaration).flatMap(({ importClause }) => {
    const name = importClause?.name;
    const module = name && moduleAt(after, name.getStart());
    if (!name || !module || !inPackage(module) || moduleAt(before(), name.getStart())) return [];
    const isMarked = read(module.fileName.replace(/\.d\.(c?)ts$/, '.$1js'))?.includes('__esModule');
    return isMarked ? [name, ...usesOfName(after.checker, name)].map(missing) : [];
  });
}

const moduleOf = (checker: ts.TypeChecker, symbol: ts.Symbol): ts.SourceFile | undefined =>
  targetOf(checker, symbol).declarations?.find(ts.isSourceFile);
