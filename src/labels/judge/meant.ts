import { ts } from 'ts-morph';
import { isAboutRequest, takesName } from '../../../corpus/model/kinds.js';
import type { Claim } from '../../../corpus/sites/claim.js';
import type { CallNode } from '../../../corpus/sites/site.js';
import {
  argumentsIn,
  calleeIn,
  contains,
  isAccess,
  isAssignmentTarget,
  nodeAt,
  walk,
  wrapped,
} from '../../../corpus/sites/syntax.js';
import type { Flow } from '../../sites/flow/flow.js';
import { isVendor, lineage, type VendorValue } from '../../sites/flow/value.js';
import { isMiscount } from '../../typescript/error-codes.js';
import type { Diagnostic } from '../oracle/compiler.js';
import type { Pair } from '../pair.js';

/** The code that a diagnostic is about. The compiler often marks only its name, its keyword or its callee. */
export function constructOf({ file, start, end }: Diagnostic): ts.Node {
  const node = nodeAt(file, start, Math.max(end, start + 1));
  const { parent } = node;
  if (!parent) return node;
  const isDeclared =
    ts.isPropertyAssignment(parent) ||
    ts.isVariableDeclaration(parent) ||
    ts.isJsxAttribute(parent) ||
    ts.isPropertyDeclaration(parent);
  if (isDeclared && parent.name === node) return parent;
  // A missing property is the fault of the object that it is taken from.
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) return parent;

  return isAssignmentTarget(node) ? wrapped(node).parent : node;
}

const isAt = (claim: Claim, { file, start, end }: Diagnostic): boolean =>
  claim.file === file && start <= claim.end && claim.start <= start && end <= claim.end + 1;

/** The claims of a pair that a diagnostic speaks of: those at its very place, else in its construct, else on its call. */
export function claimsMeant({ change, claims }: Pair, diagnostic: Diagnostic): Claim[] {
  const exact = claims.filter((claim) => isAt(claim, diagnostic) && claim.reason !== 'follow-on');
  if (exact.some(({ site }) => site)) return exact;
  const construct = constructOf(diagnostic);
  const own = claims
    .filter((claim) => claim.site !== undefined || claim.calls.length > 0 || claim.reason === 'undecided-use')
    .filter(({ site }) => !(site?.form === 'key' && isMiscount(diagnostic)));
  // What a call is given is not to blame for an error about what it returns.
  const isPassedOn = ({ site, calls }: Claim): boolean =>
    isAboutRequest(change) &&
    site !== undefined &&
    calls.some((call) => call !== construct && contains(construct, call));
  const inside = own.filter(
    (claim) =>
      claim.file === diagnostic.file &&
      construct.pos <= claim.start &&
      claim.end <= construct.end &&
      !isPassedOn(claim),
  );
  const isNamed =
    !takesName(change) ||
    isAboutRequest(change) ||
    inside.some(({ site }) => site && diagnostic.message.includes(`'${site.element.name}'`));
  const isStatement = ts.isBlock(construct) || ts.isSourceFile(construct);
  if (inside.length > 0 && isNamed && !isStatement) return inside;
  const isAboutCall = isAboutRequest(change) || ['signature-changed', 'unclassified'].includes(change.kind);
  if (exact.length > 0 || !isAboutCall) return exact;
  // Overloads move an error from the key to the callee or to the whole argument.
  const isOn = (call: CallNode): boolean =>
    construct === call ||
    (contains(calleeIn(call), construct) && construct.end === calleeIn(call).end) ||
    argumentsIn(call).some((argument) => argument === wrapped(construct));
  return own.filter(({ calls, verdict }) => verdict !== 'unaffected' && calls.some(isOn));
}

/** The vendor's values that the expressions in a node may have, outermost first. */
export function vendorValuesIn(flow: Flow, construct: ts.Node): VendorValue[] {
  const found: VendorValue[] = [];
  walk(construct, (node) => {
    const isUse = ts.isIdentifier(node) && !(isAccess(node.parent) && node.parent.expression !== node);
    if (isUse || isAccess(node) || ts.isCallExpression(node)) found.push(...flow.valuesOf(node).filter(isVendor));
  });
  return found;
}

const stepsByDiagnostic = new WeakMap<Diagnostic, VendorValue[]>();

/** The values in a diagnostic's construct that are a changed element's own, or were reached through it. */
export function valuesMeant(flow: Flow, { usages }: Pair, diagnostic: Diagnostic): VendorValue[] {
  const steps = stepsByDiagnostic.get(diagnostic) ?? vendorValuesIn(flow, constructOf(diagnostic)).flatMap(lineage);
  stepsByDiagnostic.set(diagnostic, steps);
  return steps.filter(({ elements }) => usages.some(({ element }) => elements.includes(element)));
}
