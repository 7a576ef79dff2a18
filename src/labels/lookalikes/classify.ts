import { ts } from 'ts-morph';
import { weakMemo } from '../../../corpus/model/memo.js';
import { type Judgement, unaffected, unknown } from '../../../corpus/sites/claim.js';
import { isWritten } from '../../../corpus/sites/position.js';
import { destructuredFrom, isAccess, isOperator, keyOf, nameText, nodeAt, walk } from '../../../corpus/sites/syntax.js';
import { comparisonsAt } from '../../sites/comparisons.js';
import { provenanceOf } from '../../sites/flow/provenance.js';
import { isVendor } from '../../sites/flow/value.js';
import { symbolAt } from '../../sites/flow/variables.js';
import type { SiteIndex } from '../../sites/site-index.js';
import { contradicts, isBareUnderAnotherKey, isNamedAsAnother } from './differences.js';
import { isDistinctive } from './distinctive.js';
import { namesIn, resembles, type Sought, share } from './likeness.js';
import type { Occurrence } from './occurrences.js';
import { judgeRead } from './reads.js';
import { mayReachSdk } from './unseen-calls.js';

/** Many elements share a name such as `id`, and each has all its occurrences judged. */
const nodeOf = weakMemo(({ file, start, end }: Occurrence) => nodeAt(file, start, end));

/**
 * Judges an occurrence of a changed name that is no site of the changed element. It is `unaffected` only where
 * we can say why. Undefined is for a word that is not even a candidate, such as a variable of the same name.
 */
export function classify(index: SiteIndex, occurrence: Occurrence, sought: Sought): Judgement | undefined {
  const { file, start, end, standing } = occurrence;
  if (standing === 'unread') return unknown('unreadable-file');
  const node = nodeOf(occurrence);
  const isToken = ts.isToken(node) || ts.isLiteralExpression(node);
  if (start < node.getStart() || ts.isJSDoc(node)) return standing === 'indexed' ? unaffected('comment') : undefined;
  if (!isToken) return undefined;

  const isText = ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node) || ts.isJsxText(node);
  const isWhole = nameText(node) === sought.name;
  const sites = standing === 'indexed' ? [start, node.getStart()].flatMap((at) => index.sitesAt(file, at)) : [];
  const named = sites.filter(({ element, value }) => (sought.isValue ? value : element.name) === sought.name);
  if (named.length > 0)
    return named.some(({ element }) => sought.elements.includes(element)) ? undefined : unaffected('other-type');

  const owner = isWhole ? ownerOf(node) : undefined;
  if (sought.isValue) {
    if (standing === 'indexed' && owner && isTableOfValues(index, owner, sought)) return unknown('undecided-use');
    return isText && standing !== 'data' ? judgeValue(index, occurrence, node, isWhole) : undefined;
  }
  if (owner) return judgeMember(index, occurrence, owner, sought);
  if (standing === 'data') return undefined;
  const receiver = isWhole ? receiverOf(node) : undefined;
  if (receiver) return standing === 'apart' ? unknown('untyped-data') : judgeRead(index, node, receiver, sought);
  if (standing === 'apart') return undefined;
  if (isText) return looksLikeKey(file.text, node, start, end) ? judgeText(index, node, sought) : unaffected('string');
  return ts.isIdentifier(node) ? judgeVariable(index, node, sought) : undefined;
}

/** The literal, type or class that has a member of this name. */
function ownerOf(name: ts.Node): ts.Node | undefined {
  const { parent } = name;
  const isMember = ts.isObjectLiteralElement(parent) || ts.isTypeElement(parent) || ts.isClassElement(parent);
  return isMember && parent.name === name && !destructuredFrom(name) ? parent.parent : undefined;
}

function receiverOf(name: ts.Node): ts.Node | undefined {
  const { parent } = name;
  if (isAccess(parent) && keyOf(parent) === name) return parent.expression;
  const isTaken = ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent);
  return isTaken && (parent.propertyName ?? parent.name) === name ? parent.parent.parent : destructuredFrom(name);
}

/** A key of a literal that reaches no SDK call that we can see, or a member of one of the source's own types. */
function judgeMember(
  index: SiteIndex,
  { standing }: Occurrence,
  owner: ts.Node,
  sought: Sought,
): Judgement | undefined {
  if (resembles(index.scope, owner, sought) && !isAnother(index, owner, sought)) return unknown('mock-or-copy');
  if (standing !== 'indexed') return undefined;
  if (!ts.isObjectLiteralExpression(owner)) return unaffected('other-type');
  const goesUnseen = share(namesIn(owner), sought) >= 0.5 && mayReachSdk(index, owner, sought);
  return goesUnseen ? unknown('untyped-data') : unaffected('local-object');
}

function isAnother({ flow }: SiteIndex, owner: ts.Node, sought: Sought): boolean {
  if (!ts.isObjectLiteralExpression(owner)) return false;
  const goesByAnotherName =
    !isDistinctive(sought.name) && (isNamedAsAnother(flow, owner, sought) || isBareUnderAnotherKey(owner, sought));
  return goesByAnotherName || contradicts(flow, owner, sought);
}

/** The whole string, a step of a dotted path, or a key of a form body. */
function looksLikeKey(text: string, node: ts.Node, start: number, end: number): boolean {
  const isPath = /^['"`}][\w.[\]]*(['"`]|\$\{)$/.test(node.getText());
  return !ts.isJsxText(node) && (isPath || (/[?&[]/.test(text[start - 1] ?? '') && /[=[\]]/.test(text[end] ?? '')));
}

/** A string that is only the name may be used as a key, unless it is plainly something else. */
function judgeText({ flow, isEnumValue }: SiteIndex, node: ts.Node, sought: Sought): Judgement {
  const { parent } = isDistinctive(sought.name) ? node : choiceOf(node);
  const text = nameText(node) ?? sought.name;
  const isPlain =
    (text !== sought.name && isEnumValue(text)) ||
    ts.isImportDeclaration(parent) ||
    ts.isJsxAttribute(parent) ||
    comparisonsAt(parent).length > 0 ||
    (!isDistinctive(sought.name) && (isPlainType(parent) || ts.isPropertyAssignment(parent))) ||
    (!isDistinctive(sought.name) &&
      ts.isCallOrNewExpression(parent) &&
      provenanceOf(flow.valuesOf(parent)) === 'library');
  return isPlain ? unaffected('string') : unknown('name-in-string');
}

/** The whole of which a string is one alternative, as in `busy ? 'text' : 'code'` and `mode ?? 'text'`. */
function choiceOf(node: ts.Node): ts.Node {
  const { parent } = node;
  const isAlternative =
    ts.isParenthesizedExpression(parent) ||
    ts.isJsxExpression(parent) ||
    (ts.isConditionalExpression(parent) && parent.condition !== node) ||
    isOperator(parent, ts.SyntaxKind.BarBarToken, ts.SyntaxKind.QuestionQuestionToken);
  return isAlternative ? choiceOf(parent) : node;
}

/** A literal type may be a key where a generic is given it after another type, as in `Omit<Charge, 'id'>`. */
function isPlainType(node: ts.Node): boolean {
  if (!ts.isLiteralTypeNode(node)) return false;
  const keys = ts.isUnionTypeNode(node.parent) ? node.parent : node;
  const { parent } = keys;
  const isGeneric = ts.isTypeReferenceNode(parent) || ts.isExpressionWithTypeArguments(parent);
  return !isGeneric || parent.typeArguments?.[0] === keys;
}

/** A variable that was destructured from the element holds its value, so a use of it only follows from that site. */
function judgeVariable(index: SiteIndex, node: ts.Identifier, sought: Sought): Judgement | undefined {
  const declaration = symbolAt(index.flow, node)?.valueDeclaration;
  const isTaken = (key: ts.Node | undefined): boolean =>
    key !== undefined &&
    ts.isBindingElement(key.parent) &&
    index.sitesAt(key.getSourceFile(), key.getStart()).some(({ element }) => sought.elements.includes(element));
  if (declaration && ts.isBindingElement(declaration))
    return isTaken(declaration.propertyName ?? declaration.name) ? unknown('follow-on') : undefined;
  // A template has the variables of its script as parameters.
  const isHanded = declaration && !isWritten(declaration.getSourceFile(), declaration.getStart());
  const values = isHanded ? index.flow.valuesOf(node).filter(isVendor) : [];
  return values.some(({ namedAt }) => isTaken(namedAt)) ? unknown('follow-on') : undefined;
}

/** Most of its keys are values of the enum, so it may be looked up by the vendor's. */
function isTableOfValues({ flow }: SiteIndex, owner: ts.Node, { name, elements }: Sought): boolean {
  const types = elements.flatMap(({ symbol }) => flow.types.ofProperty(symbol));
  const keys = namesIn(owner);
  const values = keys.filter((key) => types.some((type) => type.isStringLiteral() && type.value === key));
  return values.length > keys.length / 2 && (values.length > 1 || isDistinctive(name));
}

/** A string that is a removed enum value, and that the index saw go to no enum of the SDK's. */
function judgeValue(
  { flow }: SiteIndex,
  { standing }: Occurrence,
  node: ts.Node,
  isWhole: boolean,
): Judgement | undefined {
  if (!isWhole) return standing === 'indexed' ? unaffected('string') : undefined;
  const [comparison] =
    standing === 'indexed' ? comparisonsAt(node.parent).filter(({ against }) => against === node) : [];
  const tested = comparison ? flow.valuesOf(comparison.tested) : [];
  // What is computed from the vendor's value, as by `status.toLowerCase()`, may still be that value.
  let isDerived = tested.some(isVendor);
  if (comparison)
    walk(comparison.tested, (part) => {
      isDerived ||= (isAccess(part) || ts.isIdentifier(part)) && flow.valuesOf(part).some(isVendor);
    });
  const isElsewhere = tested.length > 0 && !isDerived && (provenanceOf(tested) ?? 'library') === 'library';
  return isElsewhere
    ? unaffected('not-from-vendor')
    : unknown(standing === 'indexed' ? 'undecided-use' : 'name-in-string');
}
