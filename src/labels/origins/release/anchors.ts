import { ts } from 'ts-morph';
import type { Claim } from '../../../../corpus/sites/claim.js';
import { inTree } from '../../../../corpus/sites/position.js';
import {
  argumentsIn,
  enclosingFunction,
  isCall,
  isFunction,
  nameText,
  nodeAt,
  unwrapped,
  walk,
  wrapped,
} from '../../../../corpus/sites/syntax.js';
import type { SiteIndex } from '../../../sites/site-index.js';
import { namesBoundBy, targetOf } from '../../../typescript/bindings.js';
import { constructOf } from '../../judge/meant.js';
import { type Diagnostic, errorsByFile } from '../../oracle/compiler.js';
import { holderOf } from '../../oracle/fates.js';
import type { Upgraded } from '../../oracle/upgrade.js';
import type { ReleasePair } from './pairs.js';
import { subjectOf, variableAt } from './subjects.js';

/** The compiler reports a break where two types meet. It is often mended elsewhere, and a tool may as well point there. */
export function withAnchors(index: SiteIndex, pairs: readonly ReleasePair[], { diagnostics }: Upgraded): ReleasePair[] {
  const errorsIn = errorsByFile(diagnostics);
  function anchorsOf({ file, start, end, evidence }: Claim): ts.Node[] {
    const name = nodeAt(file, start);
    const imported = ts.findAncestor(name, ts.isImportDeclaration);
    if (imported) return [imported, ...(imported.moduleSpecifier === name ? namesBoundBy(imported) : [])];
    const errors = evidence.includes('compiler') ? (errorsIn.get(file) ?? []) : [];
    return errors
      .filter((error) => error.start <= start && end <= error.end)
      .flatMap((error) => [...keysNamedBy(error), ...annotationsBehind(index, error), ...producerOf(index, error)]);
  }
  return pairs.map((pair) => ({
    ...pair,
    claims: pair.claims.map((claim) =>
      claim.verdict === 'affected' ? { ...claim, anchors: anchorsOf(claim) } : claim,
    ),
  }));
}

/** Where no overload fits, the error is on the call, and only its message says which key is at fault. */
function keysNamedBy(error: Diagnostic): ts.Node[] {
  const said = `${error.message}\n${error.related}`;
  const names = Array.from(said.matchAll(/(?:Types of|comes from) property '([^']+)'/g), ([, name]) => name);
  const call = names.length > 0 ? ts.findAncestor(constructOf(error), isCall) : undefined;
  return (call ? argumentsIn(call) : [])
    .flatMap((own) => (ts.isObjectLiteralExpression(own) || ts.isJsxAttributes(own) ? [...own.properties] : []))
    .flatMap(({ name }) => (name && names.includes(nameText(name)) ? name : []));
}

/** The package's types that the source wrote on either side of an error: for the value, and for the place that takes it. */
function annotationsBehind(index: SiteIndex, error: Diagnostic): ts.Node[] {
  const { checker } = index.flow;
  const subject = subjectOf(error);
  const symbol = subject && ts.isIdentifier(subject) ? checker.getSymbolAtLocation(subject) : undefined;
  const declarations = [symbol && targetOf(checker, symbol), takerOf(checker, constructOf(error))]
    .flatMap((own) => own?.declarations ?? [])
    .flatMap((own) => (ts.isBindingElement(own) ? (takenFrom(checker, own)?.declarations ?? []) : own))
    .concat(annotatedAround(constructOf(error)))
    .filter(inTree);
  const found: ts.Node[] = [];
  for (const declaration of declarations) {
    const type = annotationOf(declaration);
    if (!type) continue;
    walk(type, (node) => {
      // The members of a type that is written out are annotations of other values.
      const isOwn = ts.findAncestor(node.parent, (own) => own === declaration || ts.isTypeElement(own)) === declaration;
      if (isOwn && ts.isIdentifier(node) && index.sitesAt(node.getSourceFile(), node.getStart()).length > 0)
        found.push(node);
    });
  }
  return found;
}

/** The package's call whose result an error is about. A generic one gives the source's own type, which flow doesn't follow. */
function producerOf({ flow: { checker }, calls }: SiteIndex, error: Diagnostic): ts.Node[] {
  const variable = variableAt(checker, subjectOf(error));
  const declaration =
    variable && ts.isBindingElement(variable) ? ts.walkUpBindingElementsAndPatterns(variable) : variable;
  const value = declaration && ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  const call = value && unwrapped(ts.isAwaitExpression(value) ? value.expression : value);
  return call && calls.some(({ node }) => node === call) ? [call] : [];
}

const annotationOf = (node: ts.Node): ts.TypeNode | undefined =>
  ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isPropertySignature(node) || isFunction(node)
    ? node.type
    : undefined;

/** The property that a pattern takes a name from. */
function takenFrom(checker: ts.TypeChecker, element: ts.BindingElement): ts.Symbol | undefined {
  return checker.getTypeAtLocation(element.parent).getProperty(nameText(element.propertyName ?? element.name) ?? '');
}

/** The property or the parameter that a value is given to. */
function takerOf(checker: ts.TypeChecker, construct: ts.Node): ts.Symbol | undefined {
  if (!construct.parent) return undefined;
  const key = ts.isObjectLiteralElement(construct) ? construct.name : construct;
  const holder = key && holderOf(key);
  if (holder)
    return checker
      .getContextualType(holder)
      ?.getNonNullableType()
      .getProperty(nameText(key) ?? '');
  const argument = wrapped(construct);
  if (!isCall(argument.parent)) return undefined;
  const position = Array.from<ts.Node>(argumentsIn(argument.parent)).indexOf(argument);
  return checker.getResolvedSignature(argument.parent)?.parameters[position];
}

/** A result has its type from its function, and a parameter may from the variable that holds that. */
function annotatedAround(node: ts.Node): ts.Declaration[] {
  if (ts.isReturnStatement(node)) return [enclosingFunction(node)];
  const holder = ts.findAncestor(node, ts.isParameter)?.parent.parent;
  return holder && ts.isVariableDeclaration(holder) ? [holder] : [];
}
