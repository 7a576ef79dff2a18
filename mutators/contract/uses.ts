import { ts } from 'ts-morph';
import {
  contains,
  enclosingFunction,
  equalities,
  fallbacks,
  inequalities,
  isAccess,
  isOperator,
  isUndefined,
  walk,
  wrapped,
} from '../../corpus/sites/syntax.js';

/** What the syntax around a read does with its value. */
export type Use = 'tested' | 'compared' | 'computed' | 'dereferenced' | 'other';

const arithmetic = [
  ts.SyntaxKind.PlusToken,
  ts.SyntaxKind.MinusToken,
  ts.SyntaxKind.AsteriskToken,
  ts.SyntaxKind.SlashToken,
  ts.SyntaxKind.LessThanToken,
  ts.SyntaxKind.LessThanEqualsToken,
  ts.SyntaxKind.GreaterThanToken,
  ts.SyntaxKind.GreaterThanEqualsToken,
];

/** With `guards`, a use in a function that also tests the same expression is `other`: we can't say it is reached. */
export function useOf(name: ts.Node, { guards = false } = {}): Use {
  const access = name.parent;
  if (!isAccess(access)) return 'other';
  const use = directUse(access);
  if (!guards || use !== 'dereferenced') return use;
  const text = comparable(access);
  let isTested = false;
  walk(enclosingFunction(access), (node) => {
    isTested ||=
      isAccess(node) && !contains(node, access) && comparable(node) === text && isTest(directUse(node), node);
  });
  return isTested ? 'other' : use;
}

const comparable = (node: ts.Node): string => node.getText().replace(/[\s?!]/g, '');
const isTest = (use: Use, node: ts.Node): boolean =>
  use === 'tested' || use === 'compared' || ts.isOptionalChain(node.parent);

function directUse(access: ts.Node): Use {
  const node = wrapped(access);
  const { parent } = node;
  if (isAccess(parent) && parent.expression === node) return parent.questionDotToken ? 'other' : 'dereferenced';
  if (ts.isForOfStatement(parent) && parent.expression === node) return 'dereferenced';
  if (ts.isTemplateSpan(parent) || isOperator(parent, ...arithmetic)) return 'computed';
  if (ts.isSwitchStatement(parent)) return 'compared';
  if (isOperator(parent, ...equalities, ...inequalities)) {
    const other = parent.left === node ? parent.right : parent.left;
    if (isUndefined(other) || other.kind === ts.SyntaxKind.NullKeyword) return 'tested';
    return ts.isLiteralExpression(other) ? 'compared' : 'other';
  }
  if (isOperator(parent, ...fallbacks) && parent.left === node) return 'tested';
  return isCondition(node) ? 'tested' : 'other';
}

function isCondition(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isParenthesizedExpression(parent) || isOperator(parent, ts.SyntaxKind.AmpersandAmpersandToken, ...fallbacks)) {
    return isCondition(parent);
  }
  return (
    ts.isIfStatement(parent) ||
    ts.isWhileStatement(parent) ||
    (ts.isConditionalExpression(parent) && parent.condition === node) ||
    (ts.isPrefixUnaryExpression(parent) && parent.operator === ts.SyntaxKind.ExclamationToken)
  );
}
