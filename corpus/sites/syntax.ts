import { ts } from 'ts-morph';
import type { CallNode } from './site.js';

type Cast = ts.AsExpression | ts.TypeAssertion;
type Wrapper = Cast | ts.ParenthesizedExpression | ts.NonNullExpression | ts.SatisfiesExpression;

export const isCast = (node: ts.Node): node is Cast => ts.isAsExpression(node) || ts.isTypeAssertionExpression(node);

/** Syntax that leaves its operand's value as it is. */
export function isWrapper(node: ts.Node): node is Wrapper {
  return (
    isCast(node) || ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node) || ts.isSatisfiesExpression(node)
  );
}

export function unwrapped(node: ts.Expression): ts.Expression {
  return isWrapper(node) ? unwrapped(node.expression) : node;
}

/** The node with the wrappers around it. */
export function wrapped(node: ts.Node): ts.Node {
  return isWrapper(node.parent) && node.parent.expression === node ? wrapped(node.parent) : node;
}

export type Access = ts.PropertyAccessExpression | ts.ElementAccessExpression;

export function isAccess(node: ts.Node): node is Access {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
}

/** The `b` of `a.b` and of `a['b']`. */
export const keyOf = (access: Access): ts.Expression =>
  ts.isPropertyAccessExpression(access) ? access.name : access.argumentExpression;

export function accessedName(access: Access): string | undefined {
  if (ts.isPropertyAccessExpression(access)) return access.name.text;
  const key = unwrapped(access.argumentExpression);
  return ts.isStringLiteralLike(key) ? key.text : undefined;
}

/** The text of a name that needs no evaluation. */
export function nameText(name: ts.Node | undefined): string | undefined {
  if (name === undefined) return undefined;
  if (ts.isComputedPropertyName(name))
    return ts.isStringLiteralLike(name.expression) ? name.expression.text : undefined;
  return ts.isMemberName(name) || ts.isStringLiteralLike(name) || ts.isNumericLiteral(name) ? name.text : undefined;
}

/** `f` of `f`, `a.f`, and the `(0, a.f)` that compilers write. */
export function lastName(expression: ts.Expression): string | undefined {
  const node = calleeOf(expression);
  return isAccess(node) ? accessedName(node) : ts.isIdentifier(node) ? node.text : undefined;
}

export function calleeOf(expression: ts.Expression): ts.Expression {
  const node = unwrapped(expression);
  return isOperator(node, ts.SyntaxKind.CommaToken) ? calleeOf(node.right) : node;
}

export function isCall(node: ts.Node): node is CallNode {
  if (ts.isJsxOpeningLikeElement(node)) return !ts.isJsxNamespacedName(node.tagName);
  return ts.isCallExpression(node) || ts.isNewExpression(node);
}

export const calleeIn = (call: CallNode): ts.Expression => ('tagName' in call ? call.tagName : call.expression);

export const argumentsIn = (call: CallNode): readonly ts.Expression[] =>
  'tagName' in call ? [call.attributes] : (call.arguments ?? []);

/** The brand lets `isOperator` narrow where it holds, without ruling out other binary expressions where it doesn't. */
type Operation = ts.BinaryExpression & { readonly matched: true };

export function isOperator(node: ts.Node, ...operators: ts.SyntaxKind[]): node is Operation {
  return ts.isBinaryExpression(node) && operators.includes(node.operatorToken.kind);
}

export const assignments = [
  ts.SyntaxKind.EqualsToken,
  ts.SyntaxKind.QuestionQuestionEqualsToken,
  ts.SyntaxKind.BarBarEqualsToken,
  ts.SyntaxKind.AmpersandAmpersandEqualsToken,
];
export const equalities = [ts.SyntaxKind.EqualsEqualsEqualsToken, ts.SyntaxKind.EqualsEqualsToken];
export const inequalities = [ts.SyntaxKind.ExclamationEqualsEqualsToken, ts.SyntaxKind.ExclamationEqualsToken];
export const fallbacks = [ts.SyntaxKind.BarBarToken, ts.SyntaxKind.QuestionQuestionToken];

export function isAssignmentTarget(node: ts.Node): boolean {
  const outer = wrapped(node);
  return isOperator(outer.parent, ...assignments) && outer.parent.left === outer;
}

/** The `source` of `({ key: target } = source)`, given the key. */
export function destructuredFrom(key: ts.Node): ts.Expression | undefined {
  const { parent: property } = key;
  if (!property || !ts.isObjectLiteralElement(property) || property.name !== key) return undefined;
  const { parent: pattern } = property;
  const { parent: assignment } = pattern;
  return isOperator(assignment, ts.SyntaxKind.EqualsToken) && assignment.left === pattern
    ? assignment.right
    : undefined;
}

export function isUndefined(expression: ts.Expression): boolean {
  const node = unwrapped(expression);
  return ts.isVoidExpression(node) || (ts.isIdentifier(node) && node.text === 'undefined');
}

export function isFunction(node: ts.Node): node is ts.FunctionLikeDeclaration {
  return ts.isFunctionLike(node) && 'body' in node && node.body !== undefined;
}

export function enclosingFunction(node: ts.Node): ts.FunctionLikeDeclaration | ts.SourceFile {
  return ts.findAncestor(node.parent, isFunction) ?? node.getSourceFile();
}

export function contains(outer: ts.Node, inner: ts.Node): boolean {
  return outer.pos <= inner.pos && inner.end <= outer.end && outer.getSourceFile() === inner.getSourceFile();
}

/** Visits the node and all below it, parents first. */
export function walk(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}

/** The innermost node that covers [start, end), leading comments and white space included. */
export function nodeAt(file: ts.SourceFile, start: number, end = start + 1): ts.Node {
  const descend = (node: ts.Node): ts.Node =>
    ts.forEachChild(node, (child) => (child.pos <= start && end <= child.end ? descend(child) : undefined)) ?? node;
  return descend(file);
}

/** The innermost statement around a node, or the node itself where there is none. */
export const enclosingStatement = (node: ts.Node): ts.Node => ts.findAncestor(node, ts.isStatement) ?? node;

/** A closing tag only repeats the name in its opening one. */
export const isInClosingTag = (node: ts.Node): boolean => ts.findAncestor(node, ts.isJsxClosingElement) !== undefined;
