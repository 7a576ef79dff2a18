import { ts } from 'ts-morph';
import { lazy, memo } from '../../../corpus/model/memo.js';
import { inPackage, inTree } from '../../../corpus/sites/position.js';
import { contains, isCast, isOperator, nameText } from '../../../corpus/sites/syntax.js';
import type { Flow } from '../../sites/flow/flow.js';
import { isVendor, type Values } from '../../sites/flow/value.js';
import { symbolAt } from '../../sites/flow/variables.js';
import { isObjectType } from '../../sites/flow/vendor-types.js';
import { sdkCallsAt } from '../../sites/sdk-calls.js';
import type { Use } from './lead.js';
import type { Slice } from './slice.js';

/** What a use stands for in the packages under test. */
export interface Meaning {
  /** The paths of its elements. None if the packages don't have it. */
  readonly elements: readonly string[];
  /** It is asked of one of the packages' objects, which lacks it. */
  readonly isMissing: boolean;
  /** It is one of the source's own variables, or a member of one of its own objects. */
  readonly isOwn: boolean;
  /** For a member of the source's own object: the elements that its key is declared as, as in a mock. */
  readonly imitates?: readonly string[];
  /** For an imported name: where it comes from, and its name there. */
  readonly imported?: Imported | undefined;
}

export interface Imported {
  readonly specifier: string;
  readonly name: string;
  readonly isResolved: boolean;
}

export function meaningsIn(flow: Flow, slice: Slice): (use: Use) => Meaning {
  const calls = lazy(() =>
    [...slice.nodes]
      .filter((node) => ts.isCallExpression(node) || ts.isNewExpression(node))
      .flatMap((node) => sdkCallsAt(flow, node).map(({ sites }) => ({ node, sites }))),
  );
  const passedAt = (node: ts.Node): string[] =>
    calls().flatMap(({ sites }) => sites.filter((own) => own.node === node).map(({ element }) => element.path));

  /** What a key is passed as decides. Its declared type counts only where no cast or variable could misstate that. */
  function ofKey({ node, name }: Use): string[] {
    const passed = passedAt(node);
    const isDirect = (call: ts.Node): boolean =>
      contains(call, node) && ts.findAncestor(node, (own) => own === call || isCast(own)) === call;
    const isDeclared = calls().length === 0 || calls().some((call) => isDirect(call.node));
    return passed.length > 0 || !isDeclared ? passed : declaredKey(flow, node, name);
  }

  return memo((use: Use): Meaning => {
    if (use.form === 'member') return ofMember(flow, use);
    if (use.form === 'binding' && ts.isIdentifier(use.node)) return ofBinding(flow, use.node);
    const { parent } = use.node;
    if (use.form === 'text' && isOperator(parent, ts.SyntaxKind.InKeyword))
      return ofMember(flow, { ...use, objects: [{ node: parent.right, via: [] }] });
    return { elements: use.form === 'key' ? ofKey(use) : passedAt(use.node), isMissing: false, isOwn: false };
  });
}

/** The elements that a key has in the type that its object is declared with. */
export function declaredKey({ checker, types, elements }: Flow, key: ts.Node, name: string): string[] {
  const holder = key.parent.parent;
  const isLiteral = ts.isObjectLiteralExpression(holder) || ts.isJsxAttributes(holder);
  const assigned = ts.isPropertyAccessExpression(key.parent) ? key.parent.expression : undefined;
  const type = assigned
    ? checker.getTypeAtLocation(assigned)
    : isLiteral
      ? checker.getContextualType(holder)
      : undefined;
  return (type ? types.split(type) : []).flatMap((own) => elements.of(own.getProperty(name))?.path ?? []);
}

function ofBinding(flow: Flow, name: ts.Identifier): Meaning {
  const symbol = symbolAt(flow, name);
  const element = flow.elements.of(symbol);
  const [declaration] = symbol?.declarations ?? [];
  const imported = declaration && importedBy(flow, declaration);
  const isFromPackage = flow.workspace.packages.some((own) => `${imported?.specifier}/`.startsWith(`${own.name}/`));
  const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? flow.checker.getAliasedSymbol(symbol) : symbol;
  return {
    elements: element ? [element.path] : [],
    isMissing: isFromPackage && !target?.declarations?.length,
    isOwn: target?.declarations?.some(inTree) ?? false,
    imported,
  };
}

export function importedBy({ workspace }: Flow, declaration: ts.Node): Imported | undefined {
  const statement = ts.findAncestor(declaration, (own) => ts.isImportDeclaration(own) || ts.isExportDeclaration(own));
  const loaded = ts.findAncestor(declaration, ts.isVariableDeclaration)?.initializer;
  const required =
    loaded && ts.isCallExpression(loaded) && loaded.expression.getText() === 'require' ? loaded : undefined;
  const specifier = nameText(statement?.moduleSpecifier ?? required?.arguments[0]);
  if (specifier === undefined) return undefined;
  const isNamed = ts.isImportOrExportSpecifier(declaration) || ts.isBindingElement(declaration);
  const name =
    (isNamed ? nameText(declaration.propertyName ?? declaration.name) : undefined) ??
    (ts.isImportClause(declaration) ? 'default' : '*');
  return {
    specifier,
    name,
    isResolved: workspace.resolve(specifier, declaration.getSourceFile().fileName) !== undefined,
  };
}

function ofMember(flow: Flow, use: Use): Meaning {
  const { checker, elements } = flow;
  const objects = use.objects.map(({ node, via }) => ({
    isDirect: via.length === 0,
    values: via.reduce<Values>(
      (values, part) => (part.name === undefined ? flow.items(values) : flow.member(values, part.name)),
      valuesOf(flow, node),
    ),
  }));
  const owners = objects.flatMap(({ values }) => values.filter(isVendor));
  const found = flow.member(owners, use.name).flatMap((value) => (isVendor(value) ? value.elements : []));
  const declared = elements.of(checker.getSymbolAtLocation(use.node));
  const paths = [...new Set([...found, ...(declared ? [declared] : [])].map(({ path }) => path))];

  // A cast or an annotation may claim that an object has the member. What the object was before that decides.
  const typesOf = (values: Values): ts.Type[] =>
    values.flatMap((value) => (isVendor(value) ? value.types : [])).filter((own) => flow.types.isVendor(own));
  const claimed = typesOf(owners).filter((type) => type.getProperty(use.name));
  const lacksIt = (type: ts.Type): boolean =>
    isObjectType(type) &&
    !type.getProperty('then') &&
    !type.getProperty(use.name) &&
    !claimed.some((own) => checker.isTypeAssignableTo(own, type));
  const direct = objects.filter(({ isDirect }) => isDirect).map(({ values }) => values);
  const isMisread = direct.map(typesOf).some((types) => types.length > 0 && types.every(lacksIt));
  const ownKeys = use.objects
    .flatMap(({ node, via }) => (via.length === 0 && ts.isObjectLiteralExpression(node) ? node.properties : []))
    .flatMap(({ name }) => (name && nameText(name) === use.name ? name : []));
  const isOwn =
    ownKeys.length > 0 &&
    !use.objects.some(({ node }) => ts.isCallExpression(node) && sdkCallsAt(flow, node).length > 0);
  return {
    elements: isMisread || isOwn ? [] : paths,
    isMissing: !isOwn && (isMisread || (paths.length === 0 && typesOf(owners).length > 0 && claimed.length === 0)),
    isOwn,
    imitates: isOwn ? ownKeys.flatMap((key) => declaredKey(flow, key, use.name)) : [],
  };
}

/** A type of the source's own that is built from one of the packages' stands for that one, whatever it redeclares. */
function valuesOf(flow: Flow, node: ts.Node): Values {
  const { checker } = flow;
  const values = flow.valuesOf(node);
  const bases = flow.types
    .split(checker.getTypeAtLocation(node))
    .filter((type) => isObjectType(type) && !type.symbol?.declarations?.some(inPackage))
    .flatMap((type) => type.getProperties().flatMap(({ declarations = [] }) => declarations))
    .flatMap((member) => (ts.isTypeElement(member) ? member.parent : []))
    .filter((owner) => ts.isInterfaceDeclaration(owner) && inPackage(owner));
  const types = [...new Set(bases)].map((owner) => checker.getTypeAtLocation(owner));
  return types.length > 0 ? [...values, { kind: 'vendor', types, elements: [] }] : values;
}
