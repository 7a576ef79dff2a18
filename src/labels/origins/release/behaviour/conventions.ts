import { ts } from 'ts-morph';
import type { Convention } from '../../../../../corpus/model/guide.js';
import { inPackage, inTree } from '../../../../../corpus/sites/position.js';
import {
  accessedName,
  fallbacks,
  isAccess,
  isFunction,
  isInClosingTag,
  isOperator,
  isWrapper,
  nameText,
  walk,
} from '../../../../../corpus/sites/syntax.js';
import type { Flow } from '../../../../sites/flow/flow.js';
import { symbolAt } from '../../../../sites/flow/variables.js';
import { parseSpecifier } from '../../../../sources/specifier.js';
import { importOf, targetOf } from '../../../../typescript/bindings.js';
import type { Tested } from './conditions.js';
import { callMadeOn, usesOfExports } from './imported.js';
import { globTest, type Projects } from './projects.js';
import { promisedIn } from './promised.js';
import { type Answer, hasType, valueIn } from './values.js';

/** A place that follows a convention. */
export interface Found extends Tested {
  readonly holds: Answer;
  /** How far into the node the place is. */
  readonly offset?: number;
  /** Other code that the same repair touches. */
  readonly related?: readonly ts.Node[];
}

/** The places in some files, by path, that a framework finds by their names. */
export function followers(
  flow: Flow,
  projects: Projects,
  files: ReadonlyMap<string, ts.SourceFile>,
  convention: Convention,
): Found[] {
  const isMatch = globTest(convention.files);
  return [...files].flatMap(([path, file]) => {
    const { folder, usesPackage } = projects.of(path);
    if (usesPackage === false || !isMatch(path.slice(folder.length))) return [];
    return foundIn(flow, file, convention).map((own) => ({ ...own, holds: own.holds && usesPackage }));
  });
}

function foundIn(flow: Flow, file: ts.SourceFile, convention: Convention): Found[] {
  const { exports, promised, key, functionProperty, member = [], global, method, callable, imports } = convention;
  if (convention.string) return stringsIn(file, new RegExp(convention.string, 'g'));
  if (exports) {
    const declarations = exportedAs(flow, file, exports);
    if (promised) return declarations.flatMap((node) => promisedIn(flow, node, promised));
    return declarations.map((node) => ({ node: ts.getNameOfDeclaration(node) ?? node, holds: true, value: node }));
  }
  const words = [key?.split('.').at(-1), functionProperty, ...member, global, method, imports];
  const found: Found[] = [];
  if (callable || words.some((word) => word && file.text.includes(word)))
    walk(file, (node) => void found.push(...foundAt(flow, node, convention)));
  return found;
}

/** Each match in a file's strings and templates. An assertion's call is where tools point for the text that it expects. */
function stringsIn(file: ts.SourceFile, pattern: RegExp): Found[] {
  const found: Found[] = [];
  walk(file, (node) => {
    if (!(ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) || importOf(node)) return;
    const { parent } = node;
    for (const { index } of node.getText().matchAll(pattern))
      found.push({ node, offset: index, holds: true, call: ts.isCallExpression(parent) ? parent : undefined });
  });
  return found;
}

function foundAt(flow: Flow, node: ts.Node, convention: Convention): Found[] {
  const { key, functionProperty, member = [], global, method, callable, imports, names } = convention;
  if (key !== undefined) {
    const isSetting = ts.isObjectLiteralElementLike(node) && settingPath(node) === key;
    return isSetting && node.name ? [{ node: node.name, holds: true, value: node }] : [];
  }
  if (ts.isClassElement(node) && node.name && member.includes(nameText(node.name) ?? '')) {
    return ts.isClassLike(node.parent) && isDerived(node.parent) ? [{ node: node.name, holds: true }] : [];
  }
  if (isOperator(node, ts.SyntaxKind.EqualsToken) && isAccess(node.left)) {
    const name = accessedName(node.left) ?? '';
    if (name !== functionProperty && !member.includes(name)) return [];
    return [
      { node: node.left, holds: isComponent(flow, node.left.expression, member.includes(name)), value: node.right },
    ];
  }
  if (ts.isStringLiteralLike(node) && importOf(node)) {
    if (imports !== node.text && imports !== parseSpecifier(node.text).name) return [];
    return (names ? usesOfExports(flow.checker, node, names) : [node])
      .filter((use) => !isInClosingTag(use))
      .map((use) => ({ node: use, holds: true, call: callMadeOn(use) }));
  }
  if (!ts.isCallExpression(node)) return [];
  const { expression: callee } = node;
  if (callable !== undefined)
    return hasType(flow, callee, [], [callable]) ? [{ node: callee, holds: true, call: node }] : [];
  if (ts.isPropertyAccessExpression(callee))
    return callee.name.text === method ? [{ node: callee.name, holds: true, call: node }] : [];
  const isGlobal =
    ts.isIdentifier(callee) && callee.text === global && !symbolAt(flow, callee)?.declarations?.some(inTree);
  return isGlobal ? [{ node: callee, holds: true, call: node }] : [];
}

function exportedAs({ checker }: Flow, file: ts.SourceFile, names: readonly string[]): ts.Declaration[] {
  const module = checker.getSymbolAtLocation(file);
  return (module ? checker.getExportsOfModule(module) : [])
    .filter(({ name }) => names.includes(name))
    .flatMap(
      (symbol) => [targetOf(checker, symbol), symbol].flatMap((own) => own.declarations ?? []).find(inTree) ?? [],
    );
}

/** `images.domains` for that key of a configuration. Undefined for a key of an object that is no configuration. */
function settingPath(property: ts.ObjectLiteralElementLike): string | undefined {
  const names: (string | undefined)[] = [];
  let node: ts.Node = property;
  const passesOn = (own: ts.Node): boolean =>
    isWrapper(own) ||
    ts.isObjectLiteralExpression(own) ||
    ts.isObjectLiteralElementLike(own) ||
    ts.isConditionalExpression(own) ||
    isOperator(own, ts.SyntaxKind.AmpersandAmpersandToken, ...fallbacks);
  for (; passesOn(node); node = node.parent) {
    if (ts.isObjectLiteralElementLike(node) && node.name) names.unshift(nameText(node.name));
  }
  // A plugin takes the configuration first, and its own options after it.
  const isOptions = ts.isCallExpression(node) && (node.arguments[0]?.end ?? 0) < property.end;
  const isInner = ts.isNewExpression(node) || ts.findAncestor(node, ts.isObjectLiteralExpression);
  return isOptions || isInner ? undefined : names.join('.');
}

const isDerived = ({ heritageClauses }: ts.ClassLikeDeclaration): boolean =>
  heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword) ?? false;

/** Whether something is a function, or with `mayBeClass` a derived class. What a call gives may be either. */
function isComponent({ checker }: Flow, target: ts.Expression, mayBeClass: boolean): Answer {
  const symbol = checker.getSymbolAtLocation(target);
  const declaration = symbol && targetOf(checker, symbol).valueDeclaration;
  const value = declaration && valueIn(declaration);
  if (!value || ts.isObjectLiteralExpression(value)) return value && false;
  if (ts.isClassLike(value)) return mayBeClass && isDerived(value);
  return isFunction(value) || (ts.isCallExpression(value) && isOurs(checker, value)) || undefined;
}

/** A call of the package's, such as `memo` or `forwardRef`. */
function isOurs(checker: ts.TypeChecker, call: ts.CallExpression): boolean {
  const declaration = checker.getResolvedSignature(call)?.declaration;
  return declaration !== undefined && inPackage(declaration);
}
