import { ts } from 'ts-morph';
import { isAccess, isOperator, unwrapped, wrapped } from '../../../../corpus/sites/syntax.js';
import { targetOf } from '../../../typescript/bindings.js';
import { constructOf } from '../../judge/meant.js';
import type { Diagnostic } from '../../oracle/compiler.js';

/** What the value that an error is about is read from: `a` in `a.b`, `key: a.b` and `const c = a.b`. */
export const subjectOf = (error: Diagnostic): ts.Node => rootOf(constructOf(error));

function rootOf(node: ts.Node): ts.Node {
  if (isOperator(node, ts.SyntaxKind.EqualsToken)) return rootOf(node.left);
  if (ts.isJsxExpression(node) || ts.isReturnStatement(node) || isAccess(node))
    return node.expression ? rootOf(unwrapped(node.expression)) : node;
  if (ts.isJsxOpeningLikeElement(node)) return rootOf(node.tagName);
  const holds = ts.isPropertyAssignment(node) || ts.isJsxAttribute(node) || ts.isVariableDeclaration(node);
  return holds && node.initializer ? rootOf(node.initializer) : node;
}

/** The declaration of the variable that a name stands for. */
export function variableAt(checker: ts.TypeChecker, name: ts.Node | undefined): ts.Node | undefined {
  const symbol = name && ts.isIdentifier(name) ? checker.getSymbolAtLocation(name) : undefined;
  return symbol && targetOf(checker, symbol).valueDeclaration;
}

/** The declaration of the variable that a value is put in. */
export function variableFor(checker: ts.TypeChecker, value: ts.Node | undefined): ts.Node | undefined {
  const parent = value && wrapped(value).parent;
  if (!parent || ts.isVariableDeclaration(parent)) return parent;
  return isOperator(parent, ts.SyntaxKind.EqualsToken) ? variableAt(checker, parent.left) : undefined;
}
