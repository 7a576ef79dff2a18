import { ts } from 'ts-morph';
import { memo } from '../../../corpus/model/memo.js';
import { equalities, inequalities, isFunction, isOperator, unwrapped } from '../../../corpus/sites/syntax.js';
import type { Flow } from './flow.js';
import { textsOf, type Values } from './value.js';

/** That a property of some object is one of these strings. */
interface Guard {
  readonly tested: ts.Expression;
  readonly allowed: readonly ts.Expression[];
}

/** Narrows a union by the tests of its tag that lead here, as the checker does where it has the types. */
export function narrowed(flow: Flow, node: ts.Expression, values: Values): Values {
  if (!values.some((value) => value.kind === 'vendor' && value.types.length > 1)) return values;
  const subject = node.getText();
  return guardsAround(node).reduce((remaining, { tested, allowed }) => {
    const access = unwrapped(tested);
    if (!ts.isPropertyAccessExpression(access) || unwrapped(access.expression).getText() !== subject) return remaining;
    const texts = allowed.map((expression) => textsOf(flow.valuesOf(expression)));
    if (texts.some(({ length }) => length === 0)) return remaining;
    const wanted = new Set(texts.flat());
    const fits = memo((type: ts.Type): boolean => {
      const tag = type.getProperty(access.name.text);
      const tags = tag ? flow.types.ofProperty(tag) : [];
      return tags.some((own) => !own.isStringLiteral() || wanted.has(own.value));
    });
    return remaining.map((value) =>
      value.kind === 'vendor' && value.types.some(fits) ? { ...value, types: value.types.filter(fits) } : value,
    );
  }, values);
}

function guardsAround(node: ts.Node): Guard[] {
  const { parent } = node;
  if (!parent || (isFunction(node) && !ts.isArrowFunction(node))) return [];
  const own: (Guard | undefined)[] = [];
  if (ts.isCaseClause(node)) own.push({ tested: node.parent.parent.expression, allowed: casesReaching(node) });
  if (ts.isIfStatement(parent) && parent.thenStatement === node) own.push(...implied(parent.expression, true));
  if (ts.isIfStatement(parent) && parent.elseStatement === node) own.push(...implied(parent.expression, false));
  if (ts.isConditionalExpression(parent) && parent.whenTrue === node) own.push(...implied(parent.condition, true));
  if (isOperator(parent, ts.SyntaxKind.AmpersandAmpersandToken) && parent.right === node) {
    own.push(...implied(parent.left, true));
  }
  for (const earlier of ts.isBlock(parent) ? parent.statements.filter(({ end }) => end <= node.pos) : []) {
    if (ts.isIfStatement(earlier) && leaves(earlier.thenStatement)) own.push(...implied(earlier.expression, false));
  }
  return [...own.filter((guard) => guard !== undefined), ...guardsAround(parent)];
}

/** What a condition says when it has this outcome. */
function implied(condition: ts.Expression, outcome: boolean): Guard[] {
  const node = unwrapped(condition);
  if (isOperator(node, ...(outcome ? equalities : inequalities))) {
    return [
      { tested: node.left, allowed: [node.right] },
      { tested: node.right, allowed: [node.left] },
    ];
  }
  if (!isOperator(node, ts.SyntaxKind.AmpersandAmpersandToken, ts.SyntaxKind.BarBarToken)) return [];
  const [left, right] = [implied(node.left, outcome), implied(node.right, outcome)];
  if (outcome === (node.operatorToken.kind === ts.SyntaxKind.AmpersandAmpersandToken)) return [...left, ...right];
  return left.flatMap(({ tested, allowed }) =>
    right
      .filter((other) => other.tested.getText() === tested.getText())
      .map((other) => ({ tested, allowed: [...allowed, ...other.allowed] })),
  );
}

/** A clause's own value, and those of the clauses that fall through to it. */
function casesReaching(clause: ts.CaseClause): ts.Expression[] {
  const previous = clause.parent.clauses[clause.parent.clauses.indexOf(clause) - 1];
  const fallsThrough = previous && ts.isCaseClause(previous) && !leaves(previous.statements.at(-1));
  return [...(fallsThrough ? casesReaching(previous) : []), clause.expression];
}

function leaves(statement: ts.Statement | undefined): boolean {
  if (!statement) return false;
  if (ts.isBlock(statement)) return statement.statements.some(leaves);
  return ts.isBreakOrContinueStatement(statement) || ts.isReturnStatement(statement) || ts.isThrowStatement(statement);
}
