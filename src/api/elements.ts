import { ts } from 'ts-morph';
import { lazy, memo } from '../../corpus/model/memo.js';
import { inPackage, pathOf } from '../../corpus/sites/position.js';
import type { Element } from '../../corpus/sites/site.js';
import { nameText } from '../../corpus/sites/syntax.js';
import { targetOf } from '../typescript/bindings.js';
import { sdkModule } from '../typescript/workspace.js';
import { type ClientPaths, clientPaths } from './client-paths.js';
import { withFolderNamespaces } from './stripe/namespaces.js';
import { exportsOf, holderSymbol } from './symbols.js';

export const joined = (path: string, name: string): string => (path === '' ? name : `${path}.${name}`);

/** A module that users import. The paths of its exports start with `prefix`, which is empty for the main one. */
export interface Entry {
  readonly prefix: string;
  readonly module: ts.Symbol;
  /** Its default export, whose path is the entry's own. */
  readonly root: ts.Symbol;
}

export interface Elements {
  /** Undefined for a symbol that no linked package declares. */
  of(symbol: ts.Symbol | undefined): Element | undefined;
  client(): ClientPaths;
  /** The path by which users reach a type: from the client, or else the shortest through the exports. */
  publicPath(symbol: ts.Symbol | undefined): string | undefined;
  /** A member's path by the type that declares it, if that type has a public name or, for `anyName`, a name at all. */
  memberPath(member: ts.Symbol, anyName?: boolean): string | undefined;
}

/** Names the SDK's symbols. Those that share a declaration, as in `Pick<T>` or a generic's instances, are one element. */
export function elementsOf(program: ts.Program, entries?: readonly Entry[]): Elements {
  const checker = program.getTypeChecker();
  const root = lazy(() => {
    const module = sdkModule(program);
    const main = entries?.find(({ prefix }) => prefix === '')?.root;
    const found = main ?? (module && checker.tryGetMemberInModuleExports('default', module));
    return found && targetOf(checker, found);
  });
  const client = lazy(() => clientPaths(checker, root()));
  const exported = lazy(() => exportPaths(checker, entries ?? []));
  const publicPath: Elements['publicPath'] = (own) => own && (client().holders.get(own) ?? exported().get(own));
  const known = new Map<ts.Declaration, Element>();

  function pathTo(declaration: ts.Declaration): string {
    const onClient = client().methods.get(declaration) ?? client().resources.get(declaration);
    if (onClient) return onClient;
    const names = declaredNames(declaration);
    if (names.length > 1 && names[0] === root()?.name) names.shift();
    return withFolderNamespaces(pathOf(declaration.getSourceFile()), names).join('.');
  }

  function memberPath({ name, declarations }: ts.Symbol, anyName = false): string | undefined {
    const holder = declarations?.[0]?.parent && holderSymbol(checker, declarations[0].parent);
    const declared = anyName ? holder?.declarations?.[0] : undefined;
    const path = publicPath(holder) ?? (declared && nameOfDeclaration(declared));
    return path === undefined ? undefined : joined(path, name);
  }

  const of = memo((asked: ts.Symbol | undefined): Element | undefined => {
    const symbol = asked && targetOf(checker, asked);
    // A property of a union or an intersection lists a declaration once for each member that has it.
    const [first, ...others] = new Set(symbol?.declarations?.filter((own) => inPackage(own) && !isModule(own)));
    if (!symbol || !first) return undefined;
    const path = pathTo(first);
    const name = path.slice(path.lastIndexOf('.') + 1);
    const element = known.get(first) ?? { path, name, symbol, declarations: [first, ...others] };
    known.set(first, element);
    return element;
  });
  return { of, client, publicPath, memberPath };
}

function exportPaths(checker: ts.TypeChecker, entries: readonly Entry[]): Map<ts.Symbol, string> {
  const paths = entries.flatMap(({ module, root, prefix }) => {
    const found = new Map([[module, prefix]]).set(root, prefix);
    // A map visits what is added while it is read, so this is breadth first.
    for (const [container, path] of found) {
      for (const symbol of exportsOf(checker, container)) {
        const target = targetOf(checker, symbol);
        if (target.declarations && !found.has(target)) found.set(target, joined(path, symbol.name));
      }
    }
    return [...found];
  });
  // Of two entries that export one symbol, the first names it.
  return new Map(paths.reverse());
}

const isModule = (node: ts.Node): boolean =>
  ts.isSourceFile(node) || (ts.isModuleDeclaration(node) && ts.isStringLiteral(node.name));

function declaredNames(declaration: ts.Declaration): string[] {
  const names: string[] = [];
  for (let node: ts.Node = declaration; !isModule(node); node = node.parent) {
    const name = 'name' in node && !ts.isTypeParameterDeclaration(node) ? nameOfDeclaration(node) : undefined;
    if (name !== undefined) names.unshift(name);
  }
  const [outermost, ...inner] = names;
  const exported = exportSpecifiers(declaration.getSourceFile(), outermost).map(({ name }) => name.text);
  const statement = ts.findAncestor(declaration, ({ parent }) => parent !== undefined && ts.isSourceFile(parent));
  const isExported =
    statement?.getFirstToken()?.kind === ts.SyntaxKind.ExportKeyword || exported.includes(outermost ?? '');
  // A bundler's chunk exports a type under a letter or two, which no user ever writes.
  const isChunkAlias = (name: string): boolean => name.length <= 2 && /^[A-Z]\w\w/.test(outermost ?? '');
  const renamed = isExported ? undefined : exported.find((name) => name !== 'default' && !isChunkAlias(name));
  return renamed === undefined ? names : [renamed, ...inner];
}

const nameOfDeclaration = (node: ts.Node & { readonly name?: unknown }): string | undefined =>
  ts.forEachChild(node, (child) => (child === node.name ? nameText(child) : undefined));

/** The `export { local as name }` entries of a file for one of its own declarations. */
const exportSpecifiers = (file: ts.SourceFile, local: string | undefined): ts.ExportSpecifier[] =>
  file.statements
    .filter(ts.isExportDeclaration)
    .flatMap(({ exportClause: own, moduleSpecifier }) =>
      !moduleSpecifier && own && ts.isNamedExports(own) ? own.elements : [],
    )
    .filter(({ name, propertyName }) => (propertyName ?? name).text === local);
