import { ts } from 'ts-morph';
import { groupBy } from '../../corpus/model/canonical.js';
import type { CallNode, Site } from '../../corpus/sites/site.js';
import { contains, enclosingFunction, isUndefined, unwrapped, walk } from '../../corpus/sites/syntax.js';
import type { Flow } from './flow/flow.js';
import { symbolAt } from './flow/variables.js';

/**
 * Flow is not sensitive to paths. Where a wrapper passes a key to one of several calls, and its caller picks which
 * with a constant, as in `save(null, params)`, the key gets to only one of them, and so is certain for none.
 */
export function doubtingBranches(flow: Flow, sites: readonly Site[]): Site[] {
  const passedIn = sites.filter(
    ({ form, node, calls: [call] }) =>
      (form === 'key' || form === 'value' || form === 'expansion') && call && !contains(enclosingFunction(call), node),
  );
  const doubted = new Set<Site>();
  for (const rivals of groupBy(passedIn, ({ node }) => node).values()) {
    const calls = [...new Set(rivals.flatMap((site) => site.calls))];
    for (const site of calls.length > 1 ? rivals : []) {
      const sharing = rivals.filter(({ element }) => element === site.element).flatMap((own) => own.calls);
      const others = calls.filter((call) => !sharing.includes(call));
      if (site.calls.some((call) => others.some((other) => isPicked(flow, site.node, call, other)))) doubted.add(site);
    }
  }
  return sites.map((site) => (doubted.has(site) ? { ...site, certain: false } : site));
}

/** Whether the key's caller decides that the other call runs in this one's place. */
function isPicked(flow: Flow, key: ts.Node, call: CallNode, other: CallNode): boolean {
  const wrapper = enclosingFunction(call);
  if (ts.isSourceFile(wrapper) || !contains(wrapper, other)) return false;
  const tests: ts.Expression[] = [];
  walk(wrapper, (node) => {
    const test = testOf(node);
    const skipsCall = (): boolean => contains(node, other) && node.end <= call.pos && returnsIn(node);
    if (test && (contains(node, call) || skipsCall())) tests.push(test);
  });

  const callers = flow.usesOf(wrapper).flatMap(({ parent }) => (ts.isCallExpression(parent) ? parent : []));
  const holding = callers.filter((caller) => contains(caller, key));
  return wrapper.parameters.some(
    (parameter, position) =>
      tests.some((test) => reads(flow, test, parameter)) &&
      (holding.length > 0 ? holding : callers).some((caller) => isWrittenOut(flow, caller.arguments[position])),
  );
}

function testOf(node: ts.Node): ts.Expression | undefined {
  if (ts.isIfStatement(node) || ts.isSwitchStatement(node)) return node.expression;
  return ts.isConditionalExpression(node) ? node.condition : undefined;
}

const returnsIn = (node: ts.Node): boolean => ts.isReturnStatement(node) || (ts.forEachChild(node, returnsIn) ?? false);

function reads(flow: Flow, node: ts.Node, parameter: ts.ParameterDeclaration): boolean {
  if (!ts.isIdentifier(node)) return ts.forEachChild(node, (child) => reads(flow, child, parameter)) ?? false;
  const declaration = symbolAt(flow, node)?.valueDeclaration;
  return declaration !== undefined && contains(parameter, declaration);
}

/** An argument that is the same on every run, or an object whose keys are. */
function isWrittenOut(flow: Flow, argument: ts.Expression | undefined): boolean {
  if (!argument || isUndefined(argument)) return true;
  const node = unwrapped(argument);
  const keywords = [ts.SyntaxKind.TrueKeyword, ts.SyntaxKind.FalseKeyword, ts.SyntaxKind.NullKeyword];
  if (keywords.includes(node.kind) || ts.isLiteralExpression(node)) return true;
  const [only, ...others] = flow.valuesOf(node);
  return others.length === 0 && (only?.kind === 'text' || only?.kind === 'object');
}
