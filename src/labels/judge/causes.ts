import { ts } from 'ts-morph';
import { sortBy } from '../../../corpus/model/canonical.js';
import { nameOf } from '../../../corpus/model/change.js';
import { retypesValue, takesName } from '../../../corpus/model/kinds.js';
import type { Claim } from '../../../corpus/sites/claim.js';
import { inTree } from '../../../corpus/sites/position.js';
import { contains, enclosingFunction, isFunction, nodeAt, walk } from '../../../corpus/sites/syntax.js';
import type { Flow } from '../../sites/flow/flow.js';
import { targetOf } from '../../typescript/bindings.js';
import { isStrictnessError } from '../../typescript/error-codes.js';
import type { Diagnostic } from '../oracle/compiler.js';
import type { Pair } from '../pair.js';
import { claimsMeant, valuesMeant } from './meant.js';

/**
 * The change that a diagnostic is directly about. A real release can't be applied in parts to find out, so the
 * tests run from the surest to the least sure.
 */
export function directCause<P extends Pair>(flow: Flow, pairs: readonly P[], diagnostic: Diagnostic): P | undefined {
  const { file, start, end, message, deprecation, wantsType } = diagnostic;
  const suspects = sortBy(
    pairs.filter(({ change }) => (change.severity === 'deprecated') === deprecation),
    ({ change }) => Number(!message.includes(`'${nameOf(change.element)}'`)),
    ({ change }) => Number(!takesName(change)),
  );
  const isAt = (claim: Claim): boolean =>
    claim.evidence.length > 0 && claim.file === file && claim.start < end && end === claim.end;
  const isOpen = ({ reason }: Claim): boolean => reason === 'undecided-use';
  const isNamed = ({ change }: Pair): boolean => message.includes(`'${nameOf(change.element)}'`);
  const meant = (pair: Pair): Claim[] => claimsMeant(pair, diagnostic);
  const isExact = (claim: Claim): boolean => isAt(claim) && claim.start <= start;

  const tests: ((pair: Pair) => boolean)[] = [
    ({ claims }) => claims.some((claim) => claim.verdict === 'affected' && isExact(claim)),
    (pair) =>
      (deprecation || (takesName(pair.change) && isNamed(pair))) &&
      pair.claims.some((claim) => isAt(claim) && claim.verdict !== 'unaffected'),
    (pair) => !deprecation && meant(pair).some(({ verdict }) => verdict === 'affected'),
    (pair) => !wantsType && retypesValue(pair.change) && valuesMeant(flow, pair, diagnostic).length > 0,
    (pair) => !deprecation && isNamed(pair) && meant(pair).some(({ reason }) => reason === 'opaque-params'),
    (pair) => !deprecation && !wantsType && meant(pair).some((claim) => isOpen(claim) && claim.site?.form !== 'call'),
    (pair) => !deprecation && !wantsType && meant(pair).some(isOpen),
  ];
  for (const test of tests) {
    const cause = suspects.find(test);
    if (cause) return cause;
  }
  return undefined;
}

const maxHops = 6;

/** The affected site that left a node without its type: in its own expression, or in the declarations that this draws on. */
export function indirectCause(flow: Flow, affected: readonly Claim[], from: ts.Node): Claim | undefined {
  const within = (node: ts.Node): Claim | undefined =>
    affected.find(({ file, start }) => file === node.getSourceFile() && node.pos <= start && start < node.end);
  const seen = new Set<ts.Node>();
  let nodes = sourcesOf(from);
  for (let hop = 0; hop <= maxHops; hop++) {
    const cause = nodes.map(within).find(Boolean);
    if (cause) return cause;
    for (const node of nodes) seen.add(node);
    nodes = [...new Set(nodes.flatMap((node) => drawnOn(flow, node)))].filter((node) => !seen.has(node));
  }
  return undefined;
}

/** A call that fails gets the result of any one overload, so whether that may be absent is no fault of its variable's users. */
export function failedCallBehind({ checker }: Flow, affected: readonly Claim[], error: Diagnostic): Claim | undefined {
  if (!isStrictnessError(error)) return undefined;
  const variable = checker.getSymbolAtLocation(nodeAt(error.file, error.start))?.valueDeclaration;
  const call = variable && ts.isVariableDeclaration(variable) ? variable.initializer : undefined;
  if (!call || !ts.isCallExpression(call)) return undefined;
  const { pos, end } = call.expression;
  return affected.find(({ file, start }) => file === call.getSourceFile() && pos <= start && start < end);
}

/** What gives a node its type. A callback has it from the call that takes it, and a member from its receiver. */
function sourcesOf(node: ts.Node): ts.Node[] {
  const { parent } = node;
  if (!parent) return [node];
  const isNameOf = 'name' in parent && parent.name === node;
  if (isNameOf || ts.isBindingElement(node) || ts.isObjectBindingPattern(node) || ts.isArrayBindingPattern(node))
    return sourcesOf(parent);
  const isPassed = ts.isObjectLiteralElement(node) || (ts.isParameter(node) && !node.type);
  const context = isPassed ? (ts.findAncestor(parent, givesContext) ?? node) : undefined;
  // Under an annotation nothing is inferred, so the callback's neighbours have no part in its type.
  if (context && ts.isParameter(node) && ts.isVariableDeclaration(context) && context.type) return [context.type];
  if (context) return outsideCallbacks(context);
  if (ts.isVariableDeclaration(node) && ts.isForOfStatement(parent.parent)) return [parent.parent.expression];
  return [ts.isReturnStatement(parent) ? parent : node];
}

const givesContext = (node: ts.Node): boolean =>
  ts.isCallLikeExpression(node) || ts.isVariableDeclaration(node) || ts.isStatement(node);

/** The largest parts of a node that hold no function's body. */
export function outsideCallbacks(node: ts.Node): ts.Node[] {
  if (node.parent && isFunction(node.parent) && node.parent.body === node) return [];
  const parts: ts.Node[][] = [];
  let isWhole = true;
  ts.forEachChild(node, (child) => {
    const own = outsideCallbacks(child);
    isWhole &&= own[0] === child;
    parts.push(own);
  });
  return isWhole ? [node] : parts.flat();
}

function drawnOn({ checker }: Flow, node: ts.Node): ts.Node[] {
  const found: ts.Node[] = [];
  walk(node, (name) => {
    if (!ts.isIdentifier(name)) return;
    const own = ts.isShorthandPropertyAssignment(name.parent)
      ? checker.getShorthandAssignmentValueSymbol(name.parent)
      : checker.getSymbolAtLocation(name);
    const target = own && targetOf(checker, own);
    for (const declaration of [...(own?.declarations ?? []), ...(target?.declarations ?? [])]) {
      const from = ts.findAncestor(declaration, ts.isImportDeclaration)?.moduleSpecifier;
      if (from && inTree(from)) found.push(from);
      if (!inTree(declaration) || contains(node, declaration)) continue;
      if (ts.isFunctionLike(declaration)) found.push(...(declaration.type ? [] : resultsOf(declaration)));
      else if (!ts.isSourceFile(declaration) && !ts.isClassLike(declaration)) found.push(...sourcesOf(declaration));
    }
  });
  return found;
}

function resultsOf(declaration: ts.Node): ts.Node[] {
  const results: ts.Node[] = [];
  walk(
    declaration,
    (node) => ts.isReturnStatement(node) && enclosingFunction(node) === declaration && results.push(node),
  );
  return results;
}
