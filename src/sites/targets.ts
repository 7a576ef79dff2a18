import { ts } from 'ts-morph';
import { lazy, memo } from '../../corpus/model/memo.js';
import { packagesRoot } from '../../corpus/sites/position.js';
import type { Element } from '../../corpus/sites/site.js';
import { nameText, walk } from '../../corpus/sites/syntax.js';
import type { Target } from '../../mutators/contract/mutator.js';
import { httpOperations } from '../api/stripe/http-operations.js';
import { variantsOf } from '../typescript/types.js';
import { outermostExports } from './exports.js';
import type { Flow } from './flow/flow.js';
import { isObjectType } from './flow/vendor-types.js';
import type { SiteIndex } from './site-index.js';

export interface Targets {
  /** Undefined for an element whose mutation would have effects beyond its own sites. */
  of(element: Element): Target | undefined;
  /** The other members of the element's owner. */
  siblingsOf(element: Element): Element[];
  /** The HTTP operation that the element is, or that alone takes it. */
  operationOf(element: Element): string | undefined;
}

export function targetsIn(index: SiteIndex): Targets {
  const { flow } = index;
  const [sdk] = flow.workspace.packages;
  const overridden = lazy(() => {
    const used = new Set(index.sites.map(({ element }) => element));
    return new Set([...used].flatMap((element) => inheritedBy(flow, element)));
  });
  const exported = lazy(() => outermostExports(flow, `${packagesRoot}${sdk.name}/`));
  const httpOperation = httpOperations(sdk);
  const takenBy = lazy(() => operationsByParams(flow));

  const of = memo((element: Element): Target | undefined => {
    const usage = index.usageOf(element);
    const isOwn = element.declarations.every((own) =>
      own.getSourceFile().fileName.startsWith(`${packagesRoot}${sdk.name}/`),
    );
    if (!isOwn || usage.role === 'other' || overridden().has(element) || inheritedBy(flow, element).length > 0)
      return undefined;
    const exposures = exposuresOf(element, exported);
    const type = flow.checker.getTypeOfSymbol(element.symbol);
    const all = variantsOf(type);
    const present = flow.types.split(type);
    // A tag that tells a union's members apart: without it, every narrowing fails.
    const isTag = present.length === 1 && present.every(({ flags }) => flags & ts.TypeFlags.Unit);
    if (exposures.length === 0 || isTag || present.length === 0) return undefined;
    const primitive = ts.TypeFlags.StringLike | ts.TypeFlags.NumberLike | ts.TypeFlags.BooleanLike;
    const admits = {
      null: all.some(({ flags }) => flags & (ts.TypeFlags.Null | ts.TypeFlags.Any | ts.TypeFlags.Unknown)),
      undefined: all.some(({ flags }) => flags & ts.TypeFlags.Undefined),
      primitivesOnly: present.every(({ flags }) => flags & primitive),
    };
    const siblings = membersBeside(element).flatMap(({ name }) => nameText(name) ?? []);
    // An open enum, such as `'a' | string`, still takes the value.
    const isClosed = [...present, ...flow.types.items(present)].every(
      (own) => own.isStringLiteral() || isObjectType(own),
    );
    return { ...usage, exposures, siblings, admits, union: isClosed ? ownUnion(flow, element) : undefined };
  });

  return {
    of,
    siblingsOf: (element) =>
      membersBeside(element).flatMap(
        ({ name }) => (name && flow.elements.of(flow.checker.getSymbolAtLocation(name))) || [],
      ),
    operationOf({ declarations: [declaration], path }) {
      if (flow.elements.client().methods.has(declaration)) return httpOperation(path);
      const params = /^.*?Params(?=\.)/.exec(path)?.[0];
      const [only, ...others] = (params && takenBy().get(params)) || [];
      return only !== undefined && others.length === 0 ? httpOperation(only) : undefined;
    },
  };
}

function membersBeside({ declarations: [{ parent }] }: Element): readonly (ts.TypeElement | ts.ClassElement)[] {
  return ts.isInterfaceDeclaration(parent) || ts.isClassLike(parent) || ts.isTypeLiteralNode(parent)
    ? parent.members
    : [];
}

/** The members of base types that the element overrides. Mutating either leaves the other in force. */
function inheritedBy({ checker, elements }: Flow, { declarations: [{ parent }], name }: Element): Element[] {
  const clauses = ts.isInterfaceDeclaration(parent) || ts.isClassLike(parent) ? (parent.heritageClauses ?? []) : [];
  return clauses.flatMap(({ types }) =>
    types.flatMap((base) => elements.of(checker.getTypeAtLocation(base).getProperty(name)) ?? []),
  );
}

function exposuresOf(element: Element, exported: () => ReturnType<typeof outermostExports>): Target['exposures'] {
  const { declarations, name } = element;
  if (membersBeside(element).length > 0) {
    return declarations.flatMap((node) => {
      const own = ts.getNameOfDeclaration(node);
      return own ? { node, name: own } : [];
    });
  }
  // A top-level declaration stays, since others may refer to it. Only its export goes.
  return (exported().get(declarations[0]) ?? [])
    .filter((specifier) => specifier.name.text === name)
    .map((node) => ({ node, name: node.name }));
}

/** The union of string literals in a property's type, written in place or under an alias that only it uses. */
function ownUnion({ checker }: Flow, { declarations: [declaration] }: Element): ts.UnionTypeNode | undefined {
  const file = declaration.getSourceFile();
  const aliasAt = (node: ts.Node): ts.TypeAliasDeclaration | undefined =>
    ts.isTypeReferenceNode(node)
      ? checker.getSymbolAtLocation(node.typeName)?.declarations?.find(ts.isTypeAliasDeclaration)
      : undefined;
  const isExclusive = (alias: ts.TypeAliasDeclaration): boolean => {
    let uses = 0;
    walk(file, (node) => {
      if (ts.isTypeReferenceNode(node) && node.typeName.getText().endsWith(alias.name.text) && aliasAt(node) === alias)
        uses++;
    });
    return uses === 1;
  };
  function find(node: ts.Node): ts.UnionTypeNode | undefined {
    const isEnum =
      ts.isUnionTypeNode(node) &&
      node.types.some((own) => ts.isLiteralTypeNode(own) && ts.isStringLiteral(own.literal));
    if (isEnum || ts.isTypeLiteralNode(node)) return isEnum ? node : undefined;
    const alias = aliasAt(node);
    const isOwn = alias?.getSourceFile() === file && !alias.typeParameters && ts.isUnionTypeNode(alias.type);
    return isOwn && isExclusive(alias) ? find(alias.type) : ts.forEachChild(node, find);
  }
  return ts.isPropertySignature(declaration) && declaration.type ? find(declaration.type) : undefined;
}

/** From the path of a params type to the client's methods that take it. */
function operationsByParams({ checker, elements }: Flow): Map<string, Set<string>> {
  const takers = new Map<string, Set<string>>();
  for (const [declaration, method] of elements.client().methods) {
    for (const { type } of ts.isFunctionLike(declaration) ? declaration.parameters : []) {
      if (!type || !ts.isTypeReferenceNode(type) || !type.typeName.getText().endsWith('Params')) continue;
      const path = elements.of(checker.getSymbolAtLocation(type.typeName))?.path;
      if (path !== undefined) takers.set(path, (takers.get(path) ?? new Set<string>()).add(method));
    }
  }
  return takers;
}
