import * as t from '@babel/types';

type Member = t.MemberExpression | t.OptionalMemberExpression;
export type Call = t.CallExpression | t.OptionalCallExpression | t.NewExpression;

export const isMember = (node: t.Node): node is Member =>
  t.isMemberExpression(node) || t.isOptionalMemberExpression(node);
export const isCall = (node: t.Node): node is Call =>
  t.isCallExpression(node) || t.isOptionalCallExpression(node) || t.isNewExpression(node);

/** The same value. A cast to `any` or `unknown` says that it is to be taken for something else, so it stays. */
export function bare(node: t.Node): t.Node {
  if (t.isAwaitExpression(node)) return bare(node.argument);
  if (t.isTSNonNullExpression(node) || t.isTSSatisfiesExpression(node)) return bare(node.expression);
  const isCast = t.isTSAsExpression(node) || t.isTSTypeAssertion(node);
  return isCast && !t.isTSAnyKeyword(node.typeAnnotation) && !t.isTSUnknownKeyword(node.typeAnnotation)
    ? bare(node.expression)
    : node;
}

/** The name of a key or member, where it is written out. */
export function writtenName(key: t.Node, computed: boolean): string | undefined {
  if (t.isStringLiteral(key)) return key.value;
  if (t.isPrivateName(key)) return key.id.name;
  return t.isIdentifier(key) && !computed ? key.name : undefined;
}

/** `this.getStripe().customers.create` gives `getStripe`, `customers`, `create`. */
export function chainOf(written: t.Node): string[] {
  const node = bare(written);
  if (t.isIdentifier(node)) return [node.name];
  if (t.isTSQualifiedName(node)) return [...chainOf(node.left), node.right.name];
  if (isMember(node)) return [...chainOf(node.object), writtenName(node.property, node.computed) ?? ''];
  if (!isCall(node)) return [];
  const [module] = node.arguments;
  return t.isIdentifier(node.callee, { name: 'require' }) && t.isStringLiteral(module)
    ? [module.value]
    : chainOf(node.callee);
}

/** Each value that an argument is, or lists, whichever branch is taken. */
export function alternatives(written: t.Node): t.Node[] {
  const node = bare(written);
  if (t.isConditionalExpression(node)) return [node.consequent, node.alternate].flatMap(alternatives);
  if (t.isLogicalExpression(node)) return [node.left, node.right].flatMap(alternatives);
  return t.isArrayExpression(node) ? node.elements.flatMap((item) => (item ? alternatives(item) : [])) : [node];
}

/** The strings with which `parent` compares `node`. */
export function comparedStrings(node: t.Node, parent: t.Node): t.StringLiteral[] {
  const isEquality = t.isBinaryExpression(parent) && /^[!=]==?$/.test(parent.operator);
  const cases = t.isSwitchStatement(parent) && parent.discriminant === node ? parent.cases.map(({ test }) => test) : [];
  return (isEquality ? [parent.left, parent.right] : cases).filter((other) => t.isStringLiteral(other));
}

/** Whether `parent` tests `node` before anything relies on it. */
export function isGuarded(node: t.Node, parent: t.Node): boolean {
  if (t.isOptionalMemberExpression(parent) || t.isOptionalCallExpression(parent)) return parent.optional;
  if (t.isLogicalExpression(parent)) return parent.left === node;
  if (t.isBinaryExpression(parent)) return /^[!=]==?$/.test(parent.operator);
  if (t.isUnaryExpression(parent)) return parent.operator === '!' || parent.operator === 'typeof';
  return (
    t.isTSNonNullExpression(parent) || t.isTemplateLiteral(parent) || (t.isConditional(parent) && parent.test === node)
  );
}
