import { ts } from 'ts-morph';
import { type Judgement, unaffected, unknown } from '../../../corpus/sites/claim.js';
import { inPackage, inTree } from '../../../corpus/sites/position.js';
import { nameText, wrapped } from '../../../corpus/sites/syntax.js';
import type { Flow } from '../../sites/flow/flow.js';
import { shapeOf } from '../../sites/flow/objects.js';
import { provenanceOf } from '../../sites/flow/provenance.js';
import { isVendor, type Values } from '../../sites/flow/value.js';
import { isLoose, isObjectType } from '../../sites/flow/vendor-types.js';
import type { SiteIndex } from '../../sites/site-index.js';
import { callsData, callsForeignMethod, isNamedAsAnother } from './differences.js';
import { isDistinctive } from './distinctive.js';
import { isNearVendor, namesReadFrom, resembles, type Sought, share } from './likeness.js';

/** Judges a read of the changed name from an object that the index doesn't know as the element's owner. */
export function judgeRead(index: SiteIndex, name: ts.Node, receiver: ts.Node, sought: Sought): Judgement | undefined {
  const { flow } = index;
  const values = flow.valuesOf(receiver);
  const provenance = provenanceOf([...values, ...spreadIn(index, values, sought.name)]);
  if (provenance !== undefined && isDataAgainstMethod(index, name, receiver, sought)) return unaffected('other-type');
  if (provenance !== undefined && callsData(flow, name, sought)) return unaffected('other-type');
  const declarations = memberAt(flow, name)?.declarations ?? [];
  const isLibrarys = declarations.length > 0 && !declarations.some((own) => inTree(own) || inPackage(own));
  if (
    isLibrarys &&
    !values.some(isVendor) &&
    !declarations.some(({ parent }) => resembles(index.scope, parent, sought))
  )
    return unaffected('other-type');
  if (provenance !== undefined && !values.some(isVendor) && isUsedAsAnother(index, name, receiver, sought))
    return unaffected('other-type');
  if (provenance === 'vendor') return unknown('untyped-data');
  const owner = declarations.find(inTree)?.parent;
  const isTyped = owner !== undefined && !ts.isObjectLiteralExpression(owner) && !ts.isObjectBindingPattern(owner);
  if (isTyped && provenance !== undefined && resembles(index.scope, owner, sought)) return unknown('mock-or-copy');
  // One of the vendor's objects that doesn't declare the name: the code knows something that the types don't.
  const isUndeclared = values.some(
    (value) => isVendor(value) && value.types.some((type) => isObjectType(type) || isLoose(type)),
  );
  if (isUndeclared) return unknown('untyped-data');
  if (isTyped && !isDistinctive(sought.name)) return unaffected('other-type');
  if (values.length === 0) return unknown('untyped-data');
  if (isSentToo(index, values, sought)) return unknown('undecided-use');
  if (provenance === undefined) {
    const isMock = values.some((value) => value.kind === 'object' && resembles(index.scope, value.node, sought));
    return isMock ? unknown('mock-or-copy') : unaffected('local-object');
  }
  if (isDistinctive(sought.name)) return unknown('untyped-data');
  if (provenance === 'library') return unaffected('not-from-vendor');
  // Data from outside is of another type if most of what the code takes from it is not in the vendor's.
  if (share(namesReadFrom(receiver), sought) <= 0.5) return unaffected('other-type');
  return isNearVendor(index.scope, receiver, sought) ? unknown('untyped-data') : undefined;
}

/** What the code does with an untyped object shows that it is not the changed element's owner. */
function isUsedAsAnother({ flow }: SiteIndex, name: ts.Node, receiver: ts.Node, sought: Sought): boolean {
  if (isDistinctive(sought.name) || sought.elements.length === 0) return false;
  const taken = namesReadFrom(receiver);
  const lacking = taken.filter((own) => !sought.siblings.has(own));
  return (
    (sought.siblings.size > 0 && lacking.length >= 2 && lacking.length >= taken.length / 2) ||
    callsForeignMethod(flow, name, sought) ||
    isNamedAsAnother(flow, receiver, sought)
  );
}

/** The property that a read or a pattern takes. */
function memberAt({ checker }: Flow, name: ts.Node): ts.Symbol | undefined {
  const { parent } = name;
  return ts.isBindingElement(parent)
    ? checker.getTypeAtLocation(parent.parent).getProperty(name.getText())
    : checker.getSymbolAtLocation(name);
}

/** The changed element is a method, and this is neither a call nor taken from something named like its owner. */
function isDataAgainstMethod(index: SiteIndex, name: ts.Node, receiver: ts.Node, { elements }: Sought): boolean {
  const use = wrapped(name.parent).parent;
  const isCalled = ts.isCallExpression(use)
    ? use.expression === wrapped(name.parent)
    : /\.(bind|call|apply|mock\w*)$/.test(use.getText());
  const isOnOwner = elements.some(({ path }) =>
    path.endsWith(`${receiver.getText().split('.').at(-1)}.${nameText(name)}`),
  );
  return (
    !isCalled &&
    !isOnOwner &&
    elements.length > 0 &&
    elements.every((element) => index.usageOf(element).role === 'operation')
  );
}

/** The object is the source's own, but its key of this name is a site, so the two may have to change together. */
function isSentToo(index: SiteIndex, values: Values, { name, elements }: Sought): boolean {
  return shapeOf(index.flow, values)
    .entries.filter((entry) => entry.name === name)
    .flatMap(({ key }) => index.sitesAt(key.getSourceFile(), key.getStart()))
    .some(({ element }) => elements.includes(element));
}

/** What a local object may have the name from, where it has no such key of its own. */
function spreadIn({ flow }: SiteIndex, values: Values, name: string): Values {
  const open = values.filter(
    (value) => value.kind === 'object' && !value.node.properties.some((property) => nameText(property.name) === name),
  );
  return flow.member(open, name);
}
