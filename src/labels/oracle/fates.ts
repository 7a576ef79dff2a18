import { ts } from 'ts-morph';
import { inPackage, inTree } from '../../../corpus/sites/position.js';
import {
  equalities,
  inequalities,
  isAccess,
  isOperator,
  keyOf,
  nameText,
  wrapped,
} from '../../../corpus/sites/syntax.js';
import { isOptional } from '../../api/symbols.js';
import { targetOf } from '../../typescript/bindings.js';
import { variantsOf } from '../../typescript/types.js';

/** What a name means to one compilation. */
export type Fate =
  /** A package under test declares it. */
  | 'tested'
  /** The source declares it, and a type of a package under test passes it on. */
  | 'relayed'
  /** Another package declares it. */
  | 'linked'
  | 'other'
  /** It is one of the many that an index signature takes. */
  | 'indexed'
  /** Nothing, although its owner has a type. */
  | 'missing'
  /** Nothing, because its owner has no type. */
  | 'untyped'
  /** It is a key of an object that stands where no object can. */
  | 'misplaced';

const isUntyped = (type: ts.Type): boolean =>
  (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.Never)) !== 0 || isPresentUnknown(type);

/** What is left of `unknown` without null and undefined: a `{}` that nobody declared. */
const isPresentUnknown = (type: ts.Type): boolean =>
  (type.flags & ts.TypeFlags.Object) !== 0 && !type.getSymbol()?.declarations && type.getProperties().length === 0;

/** The literal or the JSX attributes that have this key. */
export function holderOf(key: ts.Node): ts.ObjectLiteralExpression | ts.JsxAttributes | undefined {
  const { parent } = key;
  const holder = ts.isObjectLiteralElement(parent) && parent.name === key ? parent.parent : undefined;
  return holder && (ts.isObjectLiteralExpression(holder) || ts.isJsxAttributes(holder)) ? holder : undefined;
}

/** The call of the function or method that a name stands for. */
export function callOf(name: ts.Node): ts.CallExpression | undefined {
  const callee = wrapped(isAccess(name.parent) && keyOf(name.parent) === name ? name.parent : name);
  return ts.isCallExpression(callee.parent) && callee.parent.expression === callee ? callee.parent : undefined;
}

/** Whether each property that a key may mean is deprecated. The compiler reports that only of a read. */
export function isDeprecatedKey(checker: ts.TypeChecker, key: ts.Node): boolean {
  const holder = holderOf(key);
  const declarations = (holder ? typesIn(checker, expectedAt(checker, holder)) : []).flatMap(
    (type) => checker.getPropertyOfType(type, nameText(key) ?? '')?.declarations ?? [],
  );
  return declarations.length > 0 && declarations.every((own) => inPackage(own) && ts.getJSDocDeprecatedTag(own));
}

const typesIn = (checker: ts.TypeChecker, owners: readonly ts.Type[]): ts.Type[] =>
  owners.flatMap((owner) => variantsOf(checker.getApparentType(owner)));

export function fateOf(checker: ts.TypeChecker, node: ts.Node): Fate {
  const { parent } = node;
  const name = nameText(node) ?? '';
  const holder = holderOf(node);
  if (holder) return asKey(checker, holder, name);
  const tested = comparedWith(node);
  if (tested) return lists(checker.getTypeAtLocation(tested), name) ? 'tested' : 'untyped';
  const isTaken = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  const pattern = isTaken && ts.isObjectBindingPattern(parent.parent) ? parent.parent : undefined;
  const receiver = isAccess(parent) && keyOf(parent) === node ? parent.expression : (pattern ?? indexedBy(node));
  if (receiver) {
    // Unlike a key, a read from a union needs the property in every member.
    const type = checker.getTypeAtLocation(receiver).getNonNullableType();
    const has = (own: ts.Type): boolean => checker.getPropertyOfType(checker.getApparentType(own), name) !== undefined;
    // A member whose parts contradict each other has no property, and the compiler passes over it.
    const members = has(type) ? variantsOf(type).filter(has) : variantsOf(type);
    const fates = members.map((own) => asMember(checker, [own], name));
    const inOrder = ['untyped', 'missing', 'tested', 'relayed', 'indexed', 'linked'] as const;
    return inOrder.find((fate) => fates.includes(fate)) ?? 'other';
  }
  const symbol = checker.getSymbolAtLocation(ts.isImportOrExportSpecifier(parent) ? parent.name : node);
  const target = symbol && targetOf(checker, symbol);
  return target?.declarations?.length ? fateOfSymbol(target) : 'untyped';
}

/** `T` of the type `T['name']`. */
function indexedBy({ parent }: ts.Node): ts.TypeNode | undefined {
  const access = ts.isLiteralTypeNode(parent) ? parent.parent : undefined;
  return access && ts.isIndexedAccessTypeNode(access) && access.indexType === parent ? access.objectType : undefined;
}

/** What a string is tested against, in `a === 'b'` or in a `case`. */
function comparedWith(node: ts.Node): ts.Expression | undefined {
  const { parent } = node;
  if (!ts.isStringLiteralLike(node)) return undefined;
  if (ts.isCaseClause(parent)) return parent.parent.parent.expression;
  if (!isOperator(parent, ...equalities, ...inequalities)) return undefined;
  return parent.left === node ? parent.right : parent.left;
}

/** A type that takes any string, or any with some prefix, doesn't say that this one ever comes. */
const lists = (type: ts.Type, value: string): boolean =>
  variantsOf(type).some((own) => own.isStringLiteral() && own.value === value);

function fateOfSymbol({ declarations = [] }: ts.Symbol): Fate {
  if (declarations.some(inPackage)) return 'tested';
  return declarations.length > 0 && !declarations.some(inTree) ? 'linked' : 'other';
}

const takesNoLiteral = (type: ts.Type): boolean =>
  (type.flags & (ts.TypeFlags.StringLike | ts.TypeFlags.NumberLike | ts.TypeFlags.BooleanLike)) !== 0 ||
  type.getCallSignatures().length > 0;

/** An overload that takes any key doesn't take this one if it asks for another that isn't there. */
function asKey(checker: ts.TypeChecker, holder: ts.ObjectLiteralExpression | ts.JsxAttributes, name: string): Fate {
  const owners = expectedAt(checker, holder);
  const wanted = owners.flatMap((owner) =>
    variantsOf((checker.getBaseConstraintOfType(owner) ?? owner).getNonNullableType()),
  );
  if (wanted.length > 0 && wanted.every(takesNoLiteral)) return 'misplaced';
  const fate = asMember(checker, owners, name);
  if (fate !== 'indexed') return fate;
  const given = checker.getTypeAtLocation(holder);
  const fitting = typesIn(checker, owners).filter((type) =>
    type.getProperties().every((own) => isOptional(own) || given.getProperty(own.name)),
  );
  return fitting.length > 0 ? asMember(checker, fitting, name) : fate;
}

function asMember(checker: ts.TypeChecker, owners: readonly ts.Type[], name: string): Fate {
  const types = typesIn(checker, owners);
  const members = types.flatMap((type) => checker.getPropertyOfType(type, name) ?? []);
  // What a package's type inherits from elsewhere is the package's to take away.
  const heirs = types
    .flatMap((type) => (type.isIntersection() ? type.types : type))
    .flatMap((type) => (type.getProperty(name) && type.getSymbol()) || []);
  const fates = [...members, ...heirs].map(fateOfSymbol);
  const isOwn = members.every(({ declarations = [] }) => declarations.length > 0 && declarations.every(inTree));
  if (members.length > 0 && isOwn && fates.includes('tested')) return 'relayed';
  if (members.length > 0) return (['tested', 'linked'] as const).find((fate) => fates.includes(fate)) ?? 'other';
  if (owners.length === 0 || owners.some(isUntyped)) return 'untyped';
  return types.some((type) =>
    checker.getIndexInfosOfType(type).some(({ keyType }) => keyType.flags & ts.TypeFlags.String),
  )
    ? 'indexed'
    : 'missing';
}

/** The types that a value may have to fit. Where no overload fits, the checker picks one, so all are asked. */
export function expectedAt(checker: ts.TypeChecker, value: ts.Expression): ts.Type[] {
  const contextual = checker.getContextualType(value);
  const outer = wrapped(value);
  const { parent } = outer;
  const parameters = (callee: ts.Node, position: number): ts.Type[] => {
    const type = checker.getTypeAtLocation(callee);
    return [...type.getCallSignatures(), ...type.getConstructSignatures()].flatMap(({ parameters: all }) =>
      all[position] ? checker.getTypeOfSymbol(all[position]) : [],
    );
  };
  const around = (): ts.Type[] => {
    if (ts.isJsxOpeningLikeElement(parent)) return parameters(parent.tagName, 0);
    if (ts.isCallExpression(parent) || ts.isNewExpression(parent)) {
      return parameters(parent.expression, Array.from<ts.Node>(parent.arguments ?? []).indexOf(outer));
    }
    if (!ts.isPropertyAssignment(parent)) return [];
    return typesIn(checker, expectedAt(checker, parent.parent)).flatMap((owner) => {
      const property = owner.getProperty(nameText(parent.name) ?? '');
      return property ? checker.getTypeOfSymbol(property) : (owner.getStringIndexType() ?? []);
    });
  };
  // A type parameter that was inferred from the literal has whatever keys the literal has.
  const isInferred = contextual?.getSymbol()?.declarations?.some((own) => own.pos === value.pos && inTree(own));
  return [...(contextual && !isInferred ? [contextual] : []), ...around()];
}
