import { ts } from 'ts-morph';
import type { Element, Role, Site } from '../../corpus/sites/site.js';
import { clientConcerns, optionsTypes, paramsTypes } from '../api/stripe/conventions.js';
import type { Flow } from './flow/flow.js';
import { isObjectType } from './flow/vendor-types.js';

/** From the declaration, and from what the tree does with the element. */
export function roleOf(flow: Flow, element: Element, sites: readonly Site[]): Role {
  const [declaration] = element.declarations;
  const isProperty = ts.isPropertySignature(declaration) || ts.isPropertyDeclaration(declaration);
  const isValue =
    (element.symbol.flags & (ts.SymbolFlags.Value ^ ts.SymbolFlags.ValueModule ^ ts.SymbolFlags.Class)) !== 0;
  if (!isValue || flow.elements.client().resources.has(declaration)) return 'other';
  const isCallable = flow.types
    .ofProperty(element.symbol)
    .some((type) => isObjectType(type) && type.getCallSignatures().length > 0);
  const isPassed = sites.some(
    ({ form, node, calls, via }) =>
      form === 'key' && (ts.isJsxAttribute(node.parent) || (calls.length > 0 && via.size > 0 && !isWritten(sites))),
  );
  const isReturned = sites.some(({ form, calls }) => form === 'read' && calls.length > 0);
  const isTaken =
    paramsTypes.test(element.path) || isInArgument(declaration) || (optionsTypes.test(element.path) && !isReturned);
  if (isCallable && !isPassed) return isTaken ? 'other' : 'operation';
  const isStatic = (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Static) !== 0;
  if (!isProperty || isStatic || clientConcerns.test(element.path) || element.path.startsWith('_')) return 'other';
  if (isTaken) return 'request';
  return isPassed ? (isReturned ? 'other' : 'request') : 'response';
}

/** In the type of a parameter. A function type may be a callback, which the SDK gives its arguments to. */
function isInArgument(node: ts.Node): boolean {
  const parameter = ts.findAncestor(node.parent, ts.isParameter);
  return parameter !== undefined && !ts.isFunctionTypeNode(parameter.parent);
}

/** All its keys are assignments to objects that exist already. */
const isWritten = (sites: readonly Site[]): boolean =>
  sites.every(({ form, node }) => form !== 'key' || !ts.isObjectLiteralElement(node.parent));
