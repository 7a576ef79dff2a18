import { ts } from 'ts-morph';
import { groupBy } from '../../corpus/model/canonical.js';
import type { Flow } from './flow/flow.js';

/**
 * For each declaration of a package, the export specifiers that no other passes on. Those are the names that users
 * see: an edit of an inner one would only break the package's own index.
 */
export function outermostExports(
  { program, checker }: Flow,
  root: string,
): Map<ts.Node | undefined, ts.ExportSpecifier[]> {
  const specifiers = program
    .getSourceFiles()
    .filter(({ fileName }) => fileName.startsWith(root))
    .flatMap(({ statements }) => statements.filter(ts.isExportDeclaration))
    .flatMap(({ exportClause }) => (exportClause && ts.isNamedExports(exportClause) ? exportClause.elements : []));
  const inner = new Set<ts.Node>();
  const declarationOf = (specifier: ts.ExportSpecifier): ts.Node | undefined => {
    const seen = new Set<ts.Symbol>();
    let symbol = checker.getSymbolAtLocation(specifier.name);
    while (symbol && symbol.flags & ts.SymbolFlags.Alias && !seen.has(symbol)) {
      seen.add(symbol);
      symbol = checker.getImmediateAliasedSymbol(symbol);
      for (const passed of symbol?.declarations ?? []) inner.add(passed);
    }
    return symbol?.declarations?.[0];
  };
  const found = specifiers.map((specifier) => ({ specifier, declaration: declarationOf(specifier) }));
  const outermost = groupBy(
    found.filter(({ specifier }) => !inner.has(specifier)),
    ({ declaration }) => declaration,
  );
  return new Map([...outermost].map(([declaration, own]) => [declaration, own.map(({ specifier }) => specifier)]));
}
