import { ts } from 'ts-morph';
import {
  assignments,
  equalities,
  inequalities,
  isAccess,
  isCast,
  isFunction,
  isOperator,
  keyOf,
  unwrapped,
} from '../../../corpus/sites/syntax.js';

/**
 * The next things whose type may change, if that of this node does: the construct around it, or a declaration.
 * When in doubt it says more, which costs time and no label.
 */
export function stepsFrom(checker: ts.TypeChecker, node: ts.Node): readonly (ts.Node | undefined)[] {
  const { parent } = node;
  if (ts.isSourceFile(node)) return [];
  if (ts.isExportAssignment(parent)) return [parent];
  if (ts.isVariableDeclaration(parent) || ts.isParameter(parent) || ts.isPropertyDeclaration(parent)) {
    return parent.initializer === node && parent.type && !narrows(checker.getTypeAtLocation(parent)) ? [] : [parent];
  }
  if (ts.isReturnStatement(parent) || ts.isYieldExpression(parent) || (isFunction(parent) && parent.body === node)) {
    const returning = ts.findAncestor(parent, isFunction);
    return returning?.type ? [] : [returning];
  }
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) {
    return ts.isVariableDeclarationList(parent.initializer) ? parent.initializer.declarations : [];
  }
  if (ts.isSwitchStatement(parent)) return [parent];
  if (ts.isCallExpression(parent) || ts.isNewExpression(parent)) {
    const isArgument = parent.arguments?.some((argument) => argument === node);
    return isArgument ? stepsFromArgument(checker, parent) : [parent];
  }
  if (isAccess(parent) && keyOf(parent) === node) {
    // A test of a member may narrow the union that has it.
    const isTag = checker.getTypeAtLocation(parent.expression).getNonNullableType().isUnion();
    return [parent, isTag ? variableUnder(checker, parent) : undefined];
  }
  if (isOperator(parent, ...assignments)) return [parent, ...assignedBy(checker, parent.left)];
  if (isOperator(parent, ...equalities, ...inequalities, ts.SyntaxKind.InKeyword)) {
    const other = parent.left === node ? parent.right : parent.left;
    return ts.isLiteralExpression(other) ? [] : [variableUnder(checker, other)];
  }
  return hasOwnType(parent, node) ? [] : [parent];
}

/** Whether the construct has the type that it has, whatever this part of it is. */
function hasOwnType(parent: ts.Node, part: ts.Node): boolean {
  if (isCast(parent)) return parent.expression === part && !ts.isConstTypeReference(parent.type);
  if (ts.isConditionalExpression(parent)) return parent.condition === part;
  if (ts.isTemplateSpan(parent) || ts.isJsxExpression(parent) || ts.isJsxAttributes(parent)) return true;
  // Members and bindings are followed by their own names, so their siblings stay out of it.
  if (ts.isClassLike(parent)) return ts.isClassElement(part) && !ts.isConstructorDeclaration(part);
  if (ts.isBindingElement(part)) return true;
  if (ts.isInterfaceDeclaration(parent)) return ts.isTypeElement(part);
  if (ts.isTypeLiteralNode(parent) || ts.isImportOrExportSpecifier(part) || ts.isVariableDeclaration(part)) return true;
  const isSignature = ts.isFunctionLike(parent) || ts.isTypeAliasDeclaration(parent) || ts.isHeritageClause(part);
  return !isSignature && (ts.isStatement(parent) || ts.isStatement(part) || ts.isCaseClause(parent));
}

/** A variable of such a type takes on that of what it is given. */
const narrows = ({ flags }: ts.Type): boolean => (flags & ts.TypeFlags.Union) !== 0;

function stepsFromArgument(checker: ts.TypeChecker, call: ts.CallExpression | ts.NewExpression) {
  const { expression: callee } = call;
  const type = checker.getTypeAtLocation(callee).getNonNullableType();
  const signatures = ts.isNewExpression(call) ? type.getConstructSignatures() : type.getCallSignatures();
  const results = new Set(signatures.map((signature) => signature.getReturnType()));
  const dependsOnArguments = results.size > 1 || signatures.some(({ typeParameters }) => typeParameters);
  // A list that starts as `[]` takes its type from what is pushed.
  const grows = ts.isPropertyAccessExpression(callee) && /^(push|unshift)$/.test(callee.name.text);
  const list = grows ? variableUnder(checker, callee) : undefined;
  const isOpen = list && ts.isVariableDeclaration(list) && !list.type;
  return [dependsOnArguments ? call : undefined, isOpen ? list : undefined];
}

/** What an assignment declares, as it may in JavaScript or a constructor, or narrows. */
function assignedBy(checker: ts.TypeChecker, target: ts.Expression): (ts.Node | undefined)[] {
  if (target.getText() === 'module.exports') return [target.getSourceFile()];
  const symbol = checker.getSymbolAtLocation(isAccess(target) ? keyOf(target) : target);
  const untyped = symbol?.declarations?.filter((own) => !('type' in own && own.type)) ?? [];
  const isNarrowed = symbol !== undefined && narrows(checker.getTypeOfSymbol(symbol));
  return [...untyped, isNarrowed ? variableUnder(checker, target) : undefined];
}

/** The declaration of the `a` of `a.b.c`. */
function variableUnder(checker: ts.TypeChecker, expression: ts.Expression): ts.Node | undefined {
  const node = unwrapped(expression);
  if (isAccess(node)) return variableUnder(checker, node.expression);
  return ts.isIdentifier(node) ? checker.getSymbolAtLocation(node)?.valueDeclaration : undefined;
}
