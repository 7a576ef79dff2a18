import { ts } from 'ts-morph';
import { isAccess, isOperator, unwrapped, wrapped } from '../../../../corpus/sites/syntax.js';
import { targetOf } from '../../../typescript/bindings.js';
import { isExcessKey, isMiscount } from '../../../typescript/error-codes.js';
import { constructOf } from '../../judge/meant.js';
import type { Diagnostic } from '../../oracle/compiler.js';

/** The value that an error is about: `a.b` in `key: a.b` and `return a.b`. A key or an argument too many has none. */
export function valueAt(error: Diagnostic): ts.Node | undefined {
  const isSurplus = isExcessKey(error) || isMiscount(error) || /does not exist on type 'Intrinsic/.test(error.message);
  const construct = constructOf(error);
  return isSurplus && (ts.isObjectLiteralElement(construct) || isMiscount(error)) ? undefined : valueIn(construct);
}

function valueIn(node: ts.Node): ts.Node {
  if (isOperator(node, ts.SyntaxKind.EqualsToken)) return node.left;
  if (ts.isJsxOpeningLikeElement(node)) return node.tagName;
  const holds = ts.isPropertyAssignment(node) || ts.isJsxAttribute(node) || ts.isVariableDeclaration(node);
  const inner = holds
    ? node.initializer
    : ts.isJsxExpression(node) || ts.isReturnStatement(node)
      ? node.expression
      : undefined;
  return inner ? valueIn(unwrapped(inner)) : node;
}

/** What that value is read from: `a` in `a.b.c`. */
export function subjectOf(error: Diagnostic): ts.Node | undefined {
  let node = valueAt(error);
  while (node && isAccess(node)) node = unwrapped(node.expression);
  return node;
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
