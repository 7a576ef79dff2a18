import { ts } from 'ts-morph';
import type { Element, Role, Site } from '../../corpus/sites/site.js';
import type { Flow } from './flow/flow.js';
import { isObjectType } from './flow/vendor-types.js';

/** How a client is set up, and how it fails, is no part of what an API sends or returns. */
const clientConcerns =
  /(^|\.)(\w*(RequestOptions|ClientOptions|Config|AppInfo|Error|RawError)|errors|Response|lastResponse)\./;
const requestTypes = /(Params|Param|ParamsBase|Options|Request|Input|Args|Settings)\./;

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
    ({ form, calls, via }) => form === 'key' && calls.length > 0 && via.size > 0 && !isWritten(sites),
  );
  if (isCallable && !isPassed) return requestTypes.test(element.path) ? 'other' : 'operation';
  const isStatic = (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Static) !== 0;
  if (!isProperty || isStatic || clientConcerns.test(element.path) || element.path.startsWith('_')) return 'other';
  if (requestTypes.test(element.path)) return 'request';
  const isReturned = sites.some(({ form, calls }) => form === 'read' && calls.length > 0);
  return isPassed ? (isReturned ? 'other' : 'request') : 'response';
}

/** All its keys are assignments to objects that exist already. */
const isWritten = (sites: readonly Site[]): boolean =>
  sites.every(({ form, node }) => form !== 'key' || !ts.isObjectLiteralElement(node.parent));
