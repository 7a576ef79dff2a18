import { isBuiltin } from 'node:module';
import { ts } from 'ts-morph';
import { append } from '../../../../corpus/model/canonical.js';
import { isAccess, isFunction, isWrapper, walk } from '../../../../corpus/sites/syntax.js';
import type { Flow } from '../../../sites/flow/flow.js';
import { parseSpecifier } from '../../../sources/specifier.js';
import { importOf, localSymbolAt, namesBoundBy, targetOf } from '../../../typescript/bindings.js';
import { sdkModule } from '../../../typescript/workspace.js';
import { outsideCallbacks } from '../../judge/causes.js';

/** A style sheet, an image or data, which holds nothing of a package's. */
const asset =
  /\.(s?css|less|sass|svg|png|jpe?g|gif|webp|avif|ico|json|ya?ml|mdx?|html|txt|woff2?|ttf|mp[34]|wav|wasm)$|\?/;

/**
 * The code that uses a value from an import that leads nowhere, such as generated code or a package that can't be had.
 * Such a value has no type, so it may be the package's without any compiler knowing.
 */
export function unresolvedUses({ checker, program, workspace }: Flow, files: readonly ts.SourceFile[]): ts.Node[] {
  const identifiers = new Map<string, ts.Identifier[]>();
  const untyped = new Set<ts.Identifier>();
  const isAny = (node: ts.Node): boolean => (checker.getTypeAtLocation(node).flags & ts.TypeFlags.Any) !== 0;

  function failing(specifier: ts.StringLiteralLike, statement: ts.Node): ts.Identifier[] {
    const { text } = specifier;
    if (isBuiltin(text) || asset.test(text)) return [];
    const names = namesBoundBy(statement);
    if (workspace.resolve(text, specifier.getSourceFile().fileName)) return names.filter(leadsNowhere);
    // A package with no types is untyped for the source's owner too.
    const isInstalled = workspace.files.folders.some((folder) =>
      folder.endsWith(`/node_modules/${parseSpecifier(text).name}/`),
    );
    return isInstalled || checker.getSymbolAtLocation(specifier) ? [] : names;
  }
  function leadsNowhere(name: ts.Identifier): boolean {
    const symbol = checker.getSymbolAtLocation(name);
    return !!symbol && checker.isUnknownSymbol(targetOf(checker, symbol));
  }

  for (const file of files) {
    walk(file, (node) => {
      if (ts.isIdentifier(node)) append(identifiers, node.text, node);
      const statement = importOf(node);
      if (statement && ts.isStringLiteralLike(node)) for (const name of failing(node, statement)) untyped.add(name);
    });
  }

  const found: ts.Node[] = [];
  function follow(name: ts.Identifier): void {
    const use = wholeUse(name);
    found.push(...outsideCallbacks(use));
    for (const next of receiversOf(use).filter(isAny)) untyped.add(next);
  }

  // A framework such as Nuxt imports some exports by itself, and declares them in a file that it generates.
  const modules = [sdkModule(program), ...files.map((file) => checker.getSymbolAtLocation(file))];
  const exported = modules.flatMap((module) => (module ? checker.getExportsOfModule(module) : []));
  for (const text of new Set(exported.map(({ name }) => name))) {
    for (const name of identifiers.get(text) ?? []) {
      const isHtmlTag = ts.isJsxOpeningLikeElement(name.parent) && /^[a-z]/.test(text);
      if (!isHtmlTag && wholeUse(name) !== name && !checker.resolveName(text, name, ts.SymbolFlags.All, false))
        follow(name);
    }
  }

  // A set visits what is added while it is read, so this follows each value to the names that it is given.
  for (const declared of untyped) {
    for (const name of identifiers.get(declared.text) ?? []) {
      const isImport = ts.isImportSpecifier(name.parent) || ts.isImportClause(name.parent);
      if (!isImport && name.getSourceFile() !== declared.getSourceFile()) continue;
      const symbol = localSymbolAt(checker, name);
      const target = symbol && isImport && name !== declared ? targetOf(checker, symbol) : symbol;
      if (!target?.declarations?.some((own) => own === declared.parent)) continue;
      follow(name);
      for (const next of isImport ? namesBoundBy(name.parent) : []) untyped.add(next);
    }
  }
  return found;
}

/** The longest chain of reads and calls that starts at a name. */
function wholeUse(node: ts.Node): ts.Node {
  const { parent } = node;
  if (ts.isJsxOpeningLikeElement(parent)) return parent;
  const isLink =
    isAccess(parent) ||
    isWrapper(parent) ||
    ts.isAwaitExpression(parent) ||
    ts.isCallExpression(parent) ||
    ts.isNewExpression(parent);
  return (isLink && parent.expression === node) || ts.isTypeReferenceNode(parent) ? wholeUse(parent) : node;
}

/** The variables that take a value or have it as their type, and the parameters of the callbacks that it is given. */
function receiversOf(use: ts.Node): ts.Identifier[] {
  const { parent } = use;
  const isHeld = (ts.isVariableDeclaration(parent) || ts.isParameter(parent)) && parent.name !== use;
  const names = isHeld ? namesBoundBy(parent) : ts.isForOfStatement(parent) ? namesBoundBy(parent.initializer) : [];
  const parameters = outsideCallbacks(use).filter((part) => ts.isParameter(part) && isFunction(part.parent));
  return [...names, ...parameters.flatMap(namesBoundBy)];
}
