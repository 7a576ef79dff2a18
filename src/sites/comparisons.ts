import { ts } from 'ts-morph';
import { lazy } from '../../corpus/model/memo.js';
import type { Site } from '../../corpus/sites/site.js';
import { contains, equalities, inequalities, isAccess, isOperator, unwrapped } from '../../corpus/sites/syntax.js';
import type { Flow } from './flow/flow.js';
import { isVendor, type Values } from './flow/value.js';
import { historyOf } from './reads.js';
import { rungOfRead } from './rung.js';

/** A test of a value against some others. */
interface Comparison {
  readonly tested: ts.Expression;
  readonly against: ts.Expression;
  /** `against` is a list or a set of the others. */
  readonly among: boolean;
}

export function comparisonsAt(node: ts.Node): Comparison[] {
  if (ts.isCaseClause(node)) return [{ tested: node.parent.parent.expression, against: node.expression, among: false }];
  if (isOperator(node, ...equalities, ...inequalities)) {
    return [
      { tested: node.left, against: node.right, among: false },
      { tested: node.right, against: node.left, among: false },
    ];
  }
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return [];
  const [argument] = node.arguments;
  const { name, expression: receiver } = node.expression;
  if (!argument || !/^(includes|indexOf)$/.test(name.text)) return [];
  return [
    { tested: argument, against: receiver, among: true },
    { tested: receiver, against: argument, among: false },
  ];
}

/** The sites at a node that compares one of the SDK's enums with one of its values. */
export function comparisonSites(flow: Flow, node: ts.Node): Site[] {
  return comparisonsAt(node).flatMap(({ tested, against, among }) => {
    if (ts.isLiteralExpression(tested)) return [];
    const others = lazy((): Values => (among ? flow.items(flow.valuesOf(against)) : flow.valuesOf(against)));
    const subject = unwrapped(tested);
    return flow
      .valuesOf(tested)
      .filter(isVendor)
      .flatMap((value) => {
        const allowed = [...value.types, ...flow.types.items(value.types)].flatMap((type) =>
          type.isStringLiteral() ? type.value : [],
        );
        if (allowed.length === 0) return [];
        const isDirect = isAccess(subject) && value.namedAt !== undefined && contains(subject, value.namedAt);
        const history = lazy(() => historyOf(value));
        return others().flatMap((other): Site[] => {
          if (other.kind !== 'text' || !allowed.includes(other.text)) return [];
          const isHere = contains(against, other.node);
          const at = isHere ? other.node : against;
          const rung = isDirect && isHere ? rungOfRead(flow, subject.expression, value) : 'resolved';
          const [start, { calls, via, certain }] = [at.getStart(), history()];
          return value.elements.map((element) => {
            return {
              form: 'value',
              element,
              node: at,
              start,
              rung,
              evidence: 'flow',
              certain,
              calls,
              via,
              value: other.text,
            };
          });
        });
      });
  });
}
