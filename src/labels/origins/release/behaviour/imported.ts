import { ts } from 'ts-morph';
import type { CallNode } from '../../../../../corpus/sites/site.js';
import { accessedName, calleeIn, isAccess, isCall, nameText, wrapped } from '../../../../../corpus/sites/syntax.js';
import { importOf, namesBoundBy, usesOfName } from '../../../../typescript/bindings.js';

/** Where a file takes some exports of the module that a specifier names, and each use of them. No type is needed. */
export function usesOfExports(checker: ts.TypeChecker, specifier: ts.Node, names: readonly string[]): ts.Node[] {
  const statement = importOf(specifier);
  const memberOf = (whole: ts.Node): ts.Node | [] => {
    const { parent } = wrapped(whole);
    return isAccess(parent) && names.includes(accessedName(parent) ?? '') ? parent : [];
  };
  return (statement ? namesBoundBy(statement) : []).flatMap((local) => {
    const [taken, uses] = [exportBehind(local), usesOfName(checker, local)];
    if (names.includes('*')) return [specifier, ...uses];
    if (names.includes(taken)) return [local, ...uses];
    return taken === 'default' ? uses.flatMap(memberOf) : [];
  });
}

/** A name for the whole module counts as its default export, which it is in CommonJS. */
function exportBehind({ parent }: ts.Identifier): string {
  if (ts.isImportSpecifier(parent) || ts.isBindingElement(parent))
    return nameText(parent.propertyName ?? parent.name) ?? '';
  const value = ts.isVariableDeclaration(parent) ? parent.initializer : undefined;
  return (value && isAccess(value) && accessedName(value)) || 'default';
}

/** The call, `new` or JSX tag whose callee this is. */
export function callMadeOn(callee: ts.Node): CallNode | undefined {
  const outer = wrapped(callee);
  return isCall(outer.parent) && calleeIn(outer.parent) === outer ? outer.parent : undefined;
}
