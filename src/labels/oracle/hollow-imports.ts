import { ts } from 'ts-morph';
import { inPackage } from '../../../corpus/sites/position.js';
import {
  accessedName,
  calleeIn,
  isAccess,
  isCall,
  isInClosingTag,
  nameText,
  nodeAt,
} from '../../../corpus/sites/syntax.js';
import { importOf, namesBoundBy, targetOf, usesOfName } from '../../typescript/bindings.js';
import { isMissingMember } from '../../typescript/error-codes.js';
import type { VirtualFiles } from '../../typescript/virtual-files.js';
import type { LostName, Side } from './lost-names.js';

/* Imports that the compiler still takes, although the value that they stood for is gone. */

/** A module is called as a function, a class or a JSX tag. */
const notCallable = [2349, 2351, 2604];
const onlyAType = 2693;

const missing = (name: ts.Node): LostName => ({ start: name.getStart(), fate: 'missing' });

/** Asked of the old side, since on the new one a use may fall back on a global of that name. */
function withUses({ checker, file }: Side, name: ts.Node): ts.Node[] {
  const old = nodeAt(file, name.getStart());
  const uses = ts.isIdentifier(old) ? usesOfName(checker, old) : [];
  return [name, ...uses.filter((use) => !isInClosingTag(use))];
}

/**
 * The imports whose uses fail because their name now stands for a type, or for the whole module. In the second case, its
 * other uses are lost too, but for those of an export.
 */
export function importsBehind(before: Side, after: Side, errors: readonly ts.Diagnostic[]): LostName[] {
  const { checker, file } = after;
  return errors.flatMap(({ start = 0, length = 0, code }) => {
    const node = nodeAt(file, start, start + length);
    const isRead = isMissingMember({ code }) && isAccess(node.parent);
    const used = isRead ? node.parent.expression : code === onlyAType || notCallable.includes(code) ? node : undefined;
    const symbol = used && checker.resolveName(used.getText(), used, meanings, true);
    const name = symbol?.declarations?.flatMap(importedName)[0];
    if (!symbol || !name) return [];
    if (code === onlyAType) return missing(name);
    if (!moduleOf(checker, symbol)) return [];
    const exports = checker.getExportsOfModule(targetOf(checker, symbol));
    const old = nodeAt(before.file, name.getStart());
    const members = moduleAt(before, name.getStart()) ? [] : before.checker.getTypeAtLocation(old).getProperties();
    const holds = (own: ts.Symbol): boolean =>
      members.some((member) => checker.getTypeOfSymbol(targetOf(checker, own)).getProperty(member.name));
    // A member that is missing shows only that the module has lost one, unless an export now holds the others.
    if (isRead && !exports.some(holds)) return [];
    const isKept = ({ parent }: ts.Node): boolean =>
      isAccess(parent) && exports.some((own) => own.name === accessedName(parent));
    return withUses(before, name)
      .filter((use) => !isKept(use))
      .map(missing);
  });
}
const meanings = ts.SymbolFlags.Value | ts.SymbolFlags.Type | ts.SymbolFlags.Alias;

/** The name that a declaration gives to an export or to a whole module. */
function importedName(declaration: ts.Declaration): ts.Identifier[] {
  const required = ts.isVariableDeclaration(declaration) && declaration.initializer;
  const isImport = required
    ? ts.isCallExpression(required) && required.arguments.some(importOf)
    : ts.findAncestor(declaration, (own) => ts.isImportDeclaration(own) || ts.isImportEqualsDeclaration(own));
  return isImport ? namesBoundBy(declaration).slice(0, 1) : [];
}

/**
 * The default imports, with their uses, of a module that has dropped its default export. The compiler lets the whole
 * module stand in for it. So does Node, but code that is compiled to CommonJS gets `undefined` from a module that is
 * marked `__esModule`, and from any module if it is compiled without `hasInterop`.
 */
export function droppedDefaults(before: () => Side, after: Side, files: VirtualFiles, hasInterop: boolean): LostName[] {
  if (after.file.impliedNodeFormat === ts.ModuleKind.ESNext) return [];
  return after.file.statements.filter(ts.isImportDeclaration).flatMap(({ importClause, moduleSpecifier }) => {
    const [name, from] = [importClause?.name, moduleSpecifier.getStart()];
    const module = name && after.checker.getSymbolAtLocation(moduleSpecifier)?.declarations?.find(inPackage);
    if (!name || !module || hasDefault(after, from)) return [];
    const isMarked = (): boolean =>
      moduleAt(after, name.getStart()) !== undefined &&
      !moduleAt(before(), name.getStart()) &&
      scriptOf(module.getSourceFile().fileName, moduleSpecifier, files).includes('__esModule');
    const isDropped = (!hasInterop && hasDefault(before(), from)) || isMarked();
    return isDropped ? withUses(before(), name).map(missing) : [];
  });
}

/**
 * The namespace imports, with their uses, that are called although their module is no longer a function. Our compiler
 * refuses such a call on both sides, and the owner's build took it.
 */
export function uncallableNamespaces(before: () => Side, after: Side): LostName[] {
  const isFunction = ({ checker, file }: Side, specifier: ts.Node): boolean => {
    const module = checker.getSymbolAtLocation(nodeAt(file, specifier.getStart()));
    return module?.exports?.has(ts.InternalSymbolName.ExportEquals) ?? false;
  };
  return after.file.statements.filter(ts.isImportDeclaration).flatMap(({ importClause, moduleSpecifier }) => {
    const bindings = importClause?.namedBindings;
    if (!bindings || !ts.isNamespaceImport(bindings) || isFunction(after, moduleSpecifier)) return [];
    if (!after.checker.getSymbolAtLocation(moduleSpecifier)?.declarations?.some(inPackage)) return [];
    const calls = usesOfName(after.checker, bindings.name).filter(
      (use) => isCall(use.parent) && calleeIn(use.parent) === use,
    );
    return calls.length > 0 && isFunction(before(), moduleSpecifier) ? [bindings.name, ...calls].map(missing) : [];
  });
}

/** The code that some declarations describe: beside them, or else where `require` leads, as for those of `@types`. */
function scriptOf(declarations: string, specifier: ts.Expression, files: VirtualFiles): string {
  const options = { moduleResolution: ts.ModuleResolutionKind.Node10, allowJs: true, noDtsResolution: true };
  const required = ts.resolveModuleName(nameText(specifier) ?? '', specifier.getSourceFile().fileName, options, files);
  const names = [declarations.replace(/\.d\.(c?)ts$/, '.$1js'), required.resolvedModule?.resolvedFileName ?? ''];
  return names.map(files.readFile).find(Boolean) ?? '';
}

function hasDefault({ checker, file }: Side, specifier: number): boolean {
  const module = checker.getSymbolAtLocation(nodeAt(file, specifier));
  const assigned = module?.exports?.get(ts.InternalSymbolName.ExportEquals);
  const own = assigned && checker.getTypeOfSymbol(targetOf(checker, assigned)).getProperty('default');
  return (own ?? (module && checker.tryGetMemberInModuleExports('default', module))) !== undefined;
}

function moduleAt({ checker, file }: Side, start: number): ts.SourceFile | undefined {
  const symbol = checker.getSymbolAtLocation(nodeAt(file, start));
  return symbol && moduleOf(checker, symbol);
}

const moduleOf = (checker: ts.TypeChecker, symbol: ts.Symbol): ts.SourceFile | undefined =>
  targetOf(checker, symbol).declarations?.find(ts.isSourceFile);
