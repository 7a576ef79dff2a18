import { ts } from 'ts-morph';
import { inPackage } from '../../../corpus/sites/position.js';
import { isOperator, isUndefined, nodeAt, unwrapped, walk } from '../../../corpus/sites/syntax.js';
import { variantsOf } from '../../typescript/types.js';
import type { LostName, Side } from './lost-names.js';

/** Code that compiles on both sides, although their types show that it no longer does what it did. */
export function staleUses(before: () => Side, after: Side): LostName[] {
  const stale: ts.Node[] = [];
  walk(after.file, (node) => {
    const old = (): ts.Node => nodeAt(before().file, node.getStart(), node.end);
    if (isInVain(after, node) && !isTestedTwice(node) && wasEnough(before(), old()))
      stale.push(absenceIn(node) ?? node);
    if (takesTemplate(after, node) === false && takesTemplate(before(), old())) stale.push(node);
  });
  return stale.map((node) => ({ start: node.getStart(), fate: 'stale' }));
}

const { Null, Undefined } = ts.TypeFlags;
const strictly = [ts.SyntaxKind.EqualsEqualsEqualsToken, ts.SyntaxKind.ExclamationEqualsEqualsToken];

const isNull = (node: ts.Node): boolean => node.kind === ts.SyntaxKind.NullKeyword;

/** The `null` or `undefined` of a strict test for one. */
function absenceIn(test: ts.Node): ts.Expression | undefined {
  return isOperator(test, ...strictly)
    ? [test.right, test.left].find((own) => isNull(own) || isUndefined(own))
    : undefined;
}

/** What such a test is made on. */
export function testedBy(test: ts.Node): ts.Expression | undefined {
  const absence = absenceIn(test);
  return absence && ts.isBinaryExpression(test) ? unwrapped(test.left === absence ? test.right : test.left) : undefined;
}

/** The ways in which the tested value can be absent, and the one that the test is for, as type flags. */
function absencesAt({ checker }: Side, test: ts.Node): { possible: number; wanted: number } {
  const [absence, tested] = [absenceIn(test), testedBy(test)];
  if (!absence || !tested) return { possible: 0, wanted: 0 };
  const flags = variantsOf(checker.getTypeAtLocation(tested)).reduce((all, own) => all | own.flags, 0);
  return { possible: flags & (Null | Undefined), wanted: isNull(absence) ? Null : Undefined };
}

/** The test was for the only way in which the value could be absent. */
function wasEnough(side: Side, test: ts.Node): boolean {
  const { possible, wanted } = absencesAt(side, test);
  return possible === wanted;
}

/** A test for `undefined` of what can only be `null`, or the other way round. The compiler allows both of any type. */
function isInVain(side: Side, test: ts.Node): boolean {
  const { possible, wanted } = absencesAt(side, test);
  return possible !== 0 && (possible & wanted) === 0;
}

/** As in `a === undefined || a === null`, or `a !== undefined && a`. */
function isTestedTwice(test: ts.Node): boolean {
  const isLogic = (node: ts.Node): boolean =>
    ts.isBinaryExpression(node) || ts.isParenthesizedExpression(node) || ts.isPrefixUnaryExpression(node);
  let tests = 0;
  walk(ts.findAncestor(test, ({ parent }) => !isLogic(parent)) ?? test, (node) => {
    if (isLogic(node.parent) && node.getText() === testedBy(test)?.getText()) tests++;
  });
  return tests > 1;
}

/** Whether a package's function that tags this template is made for one. A function that takes anything compiles as a tag too. */
function takesTemplate({ checker }: Side, node: ts.Node): boolean | undefined {
  const declaration = ts.isTaggedTemplateExpression(node) && checker.getResolvedSignature(node)?.declaration;
  if (!declaration || !inPackage(declaration)) return undefined;
  const [first] = declaration.parameters;
  const type = first && checker.getTypeAtLocation(first);
  const isOpen =
    first && ts.isParameter(first) && first.dotDotDotToken && /^(any|unknown)\[]$/.test(first.type?.getText() ?? '');
  return isOpen ? false : (type && variantsOf(type).some((own) => own.getProperty('raw'))) || undefined;
}
