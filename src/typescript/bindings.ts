import { ts } from 'ts-morph';
import { isWrapper, walk } from '../../corpus/sites/syntax.js';

/** The `import`, `export` or variable that a module's specifier stands in. Undefined for any other string. */
export function importOf(specifier: ts.Node): ts.Node | undefined {
  if (!ts.isStringLiteralLike(specifier)) return undefined;
  const { parent } = specifier;
  if (ts.isImportDeclaration(parent) || ts.isExportDeclaration(parent)) return parent;
  if (ts.isExternalModuleReference(parent)) return parent.parent;
  if (!ts.isCallExpression(parent) || !/^(require|import)$/.test(parent.expression.getText())) return undefined;
  const passesOn = (node: ts.Node): boolean =>
    isWrapper(node) || ts.isAwaitExpression(node) || ts.isPropertyAccessExpression(node);
  const holder = ts.findAncestor(parent.parent, (node) => !passesOn(node));
  return holder && ts.isVariableDeclaration(holder) ? holder : parent;
}

const declaresName = (node: ts.Node): node is ts.NamedDeclaration =>
  ts.isImportClause(node) ||
  ts.isImportSpecifier(node) ||
  ts.isNamespaceImport(node) ||
  ts.isImportEqualsDeclaration(node) ||
  ts.isVariableDeclaration(node) ||
  ts.isParameter(node) ||
  ts.isBindingElement(node);

/** The local names that an import, a variable, a parameter or a part of one declares. */
export function namesBoundBy(node: ts.Node): ts.Identifier[] {
  const own = declaresName(node) && node.name && ts.isIdentifier(node.name) ? [node.name] : [];
  const parts: ts.Identifier[] = [];
  ts.forEachChild(node, (child) => {
    if (!ts.isExpression(child) && !ts.isTypeNode(child)) parts.push(...namesBoundBy(child));
  });
  return [...own, ...parts];
}

/** The symbol that an identifier stands for in its own file, also in `{ name }` and `export { name }`. */
export function localSymbolAt(checker: ts.TypeChecker, name: ts.Identifier): ts.Symbol | undefined {
  const { parent } = name;
  if (ts.isShorthandPropertyAssignment(parent)) return checker.getShorthandAssignmentValueSymbol(parent);
  const isLocalExport = ts.isExportSpecifier(parent) && !parent.parent.parent.moduleSpecifier;
  return isLocalExport ? checker.getExportSpecifierLocalTargetSymbol(parent) : checker.getSymbolAtLocation(name);
}

/** What an import or an export stands for. An import from a package that isn't linked in has no declarations. */
export function targetOf(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** The other identifiers in its file that stand for a declared name. */
export function usesOfName(checker: ts.TypeChecker, declared: ts.Identifier): ts.Identifier[] {
  const uses: ts.Identifier[] = [];
  const scope = ts.findAncestor(declared, ts.isFunctionLike) ?? declared.getSourceFile();
  walk(scope, (node) => {
    if (!ts.isIdentifier(node) || node.text !== declared.text || node.parent === declared.parent) return;
    if (localSymbolAt(checker, node)?.declarations?.some((own) => own === declared.parent)) uses.push(node);
  });
  return uses;
}

export const isUsedAsValue = (checker: ts.TypeChecker, name: ts.Identifier): boolean =>
  usesOfName(checker, name).some(({ parent }) =>
    ts.isExportSpecifier(parent) ? exportsValue(checker, parent) : !ts.findAncestor(parent, ts.isPartOfTypeNode),
  );

function exportsValue(checker: ts.TypeChecker, specifier: ts.ExportSpecifier): boolean {
  const symbol = ts.isTypeOnlyExportDeclaration(specifier) ? undefined : checker.getSymbolAtLocation(specifier.name);
  return !!symbol && (targetOf(checker, symbol).flags & ts.SymbolFlags.Value) !== 0;
}

/** Whether compiling leaves nothing of what `importOf` gave, since only types use it. */
export function isErased(checker: ts.TypeChecker, statement: ts.Node): boolean {
  if (ts.isExportDeclaration(statement)) {
    const { exportClause: clause, isTypeOnly } = statement;
    return clause && ts.isNamedExports(clause)
      ? !clause.elements.some((own) => exportsValue(checker, own))
      : isTypeOnly;
  }
  const names = ts.isImportDeclaration(statement) ? namesBoundBy(statement) : [];
  return names.length > 0 && !names.some((name) => isUsedAsValue(checker, name));
}
