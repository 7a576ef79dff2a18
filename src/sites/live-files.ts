import { ts } from 'ts-morph';
import { inTree, pathOf } from '../../corpus/sites/position.js';
import { isAccess, walk } from '../../corpus/sites/syntax.js';
import { invocationOf } from './flow/calls.js';
import type { Flow } from './flow/flow.js';
import { holdsVendor } from './flow/provenance.js';

/** The files that the vendor's values can pass to from this one: as arguments, or through what it exports. */
export function filesReachedFrom(
  flow: Flow,
  file: ts.SourceFile,
  siteNodes: readonly ts.Node[],
  importers: readonly ts.SourceFile[],
): ts.SourceFile[] {
  const reached: ts.SourceFile[] = [];
  const carrying = new Set(siteNodes.map(topStatement));
  const passTo = (callee: ts.Node, passed: readonly ts.Node[]): void => {
    if (passed.length === 0) return;
    const targets = flow
      .valuesOf(callee)
      .flatMap((value) => (value.kind === 'function' || value.kind === 'class' ? value.node.getSourceFile() : []))
      .filter((target) => target !== file && !reached.includes(target));
    if (targets.length > 0 && passed.some((node) => holdsVendor(flow, valuesPassed(node), 1))) reached.push(...targets);
  };
  const valuesPassed = (node: ts.Node) =>
    ts.isJsxAttributes(node) ? [{ kind: 'object', node, frame: flow.root } as const] : flow.valuesOf(node);

  walk(file, (node) => {
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      const { callee, written } = invocationOf(node);
      if (!carrying.has(topStatement(node)) && holdsVendor(flow, flow.valuesOf(node), 1))
        carrying.add(topStatement(node));
      // Start-up code hands a client on by name, in a statement that does nothing else with it.
      const isStartUp = ts.isExpressionStatement(node.parent) && ts.isSourceFile(node.parent.parent);
      if (isStartUp || carrying.has(topStatement(node))) passTo(callee, written);
    } else if (ts.isJsxOpeningLikeElement(node) && carrying.has(topStatement(node)))
      passTo(node.tagName, [node.attributes]);
  });
  if (carrying.size === 0) return reached;
  return [...reached, ...importers.filter((importer) => importsAny(flow, importer, file, carrying))];
}

const topStatement = (node: ts.Node): ts.Node => (ts.isSourceFile(node.parent) ? node : topStatement(node.parent));

/** Named imports are followed to their declarations. Any other way of loading the file may take anything from it. */
function importsAny(
  flow: Flow,
  importer: ts.SourceFile,
  file: ts.SourceFile,
  statements: ReadonlySet<ts.Node>,
): boolean {
  const leadsHere = (specifier: ts.Expression): boolean =>
    ts.isStringLiteralLike(specifier) && flow.workspace.resolve(specifier.text, importer.fileName) === file.fileName;
  const names = importer.statements.filter(ts.isImportDeclaration).flatMap(({ importClause, moduleSpecifier }) => {
    const bindings = importClause?.namedBindings;
    const isWhole = bindings !== undefined && ts.isNamespaceImport(bindings) && leadsHere(moduleSpecifier);
    const named = bindings && ts.isNamedImports(bindings) ? bindings.elements.map(({ name }) => name) : [];
    return [...(isWhole ? [undefined] : []), ...(importClause?.name ? [importClause.name] : []), ...named];
  });
  const isLoaded = /\b(require|import)\s*\(/.test(importer.text) && loadsDynamically(importer, leadsHere);
  return (
    isLoaded ||
    names.some((name) => {
      const symbol = name && flow.checker.getSymbolAtLocation(name);
      if (!symbol) return name === undefined;
      const declarations = flow.checker.getAliasedSymbol(symbol).declarations?.filter(inTree) ?? [];
      return declarations.some((own) =>
        own.getSourceFile() !== file
          ? false
          : ts.isSourceFile(own) || isAccess(own) || statements.has(topStatement(own)),
      );
    })
  );
}

function loadsDynamically(importer: ts.SourceFile, leadsHere: (specifier: ts.Expression) => boolean): boolean {
  let found = false;
  walk(importer, (node) => {
    found ||= ts.isCallExpression(node) && node.arguments.length === 1 && node.arguments.every(leadsHere);
  });
  return found;
}

/** The importers of a file, and theirs where they only pass its exports on. */
export function importersThroughBarrels(
  file: ts.SourceFile,
  importersOf: (path: string) => ts.SourceFile[],
): ts.SourceFile[] {
  const found = new Set(importersOf(pathOf(file)));
  for (const importer of found) {
    if (importer.statements.some(ts.isExportDeclaration))
      for (const next of importersOf(pathOf(importer))) found.add(next);
  }
  return [...found];
}
