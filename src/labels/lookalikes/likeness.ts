import { ts } from 'ts-morph';
import { append } from '../../../corpus/model/canonical.js';
import { pathOf } from '../../../corpus/sites/position.js';
import type { Element } from '../../../corpus/sites/site.js';
import { accessedName, isAccess, isFunction, nameText, unwrapped, walk } from '../../../corpus/sites/syntax.js';
import type { Scope } from '../../sites/scope.js';
import { isTestFile } from '../../sources/file-kinds.js';
import { isDistinctive } from './distinctive.js';

/* Where flow and types say nothing, likeness decides between `unknown` and the rest. It never makes a site `affected`. */

/** What an occurrence is judged against. */
export interface Sought {
  readonly name: string;
  /** The name is an enum value, and no property. */
  readonly isValue: boolean;
  readonly elements: readonly Element[];
  /** The names of all members of the elements' owners. */
  readonly siblings: ReadonlySet<string>;
}

const namesByOwner = new WeakMap<ts.Node, readonly string[]>();

export function namesIn(owner: ts.Node): readonly string[] {
  const known = namesByOwner.get(owner);
  if (known) return known;
  const hasMembers = ts.isInterfaceDeclaration(owner) || ts.isTypeLiteralNode(owner) || ts.isClassLike(owner);
  const members: readonly ts.NamedDeclaration[] = ts.isObjectLiteralExpression(owner)
    ? owner.properties
    : hasMembers
      ? owner.members
      : [];
  const names = members.flatMap(({ name }) => nameText(name) ?? []);
  namesByOwner.set(owner, names);
  return names;
}

/** The share of the names that the changed element's owner has too. */
export function share(names: readonly string[], { siblings }: Sought): number {
  const isCamel = (name: string): boolean => /^[a-z]+[A-Z]/.test(name);
  // A copy would not spell its names in another style than the original's.
  const camel = names.filter(isCamel).length;
  const foreign = camel > 0 && [...siblings].some(isCamel) ? 0 : camel;
  return names.filter((name) => siblings.has(name)).length / Math.max(names.length + 2 * foreign, 1);
}

/** Whether a literal or a type looks like a copy of the changed element's owner. */
export function resembles(scope: Scope, owner: ts.Node, sought: Sought): boolean {
  const file = owner.getSourceFile();
  const names = namesIn(owner);
  const alike = share(names, sought);
  if (alike < 0.4) return false;
  const start = ts.findAncestor(owner, ts.isStatement)?.getStart() ?? 0;
  const [title = ''] = file.text.slice(start, start + 160).split('{');
  const isHinted = scope.mentionsVendor(title) || isDistinctive(sought.name) || isTestFile(pathOf(file));
  return isHinted ? alike >= 0.6 || alike * names.length >= 3 : alike >= 0.75 && names.length >= 3;
}

const readsByFunction = new WeakMap<ts.Node, Map<string, string[]>>();
const spelling = (node: ts.Expression): string =>
  unwrapped(node)
    .getText()
    .replace(/[\s?!]/g, '');
const outermostFunction = (node: ts.Node): ts.Node => {
  const inner = ts.findAncestor(node.parent, isFunction);
  return inner ? outermostFunction(inner) : node;
};

/** The properties that the code around takes from the same expression, or in the same pattern. */
export function namesReadFrom(receiver: ts.Node): string[] {
  if (!ts.isExpression(receiver)) {
    const pattern = ts.forEachChild(receiver, (child) => (ts.isObjectBindingPattern(child) ? child : undefined));
    return pattern?.elements.flatMap(({ propertyName, name }) => nameText(propertyName ?? name) ?? []) ?? [];
  }
  const within = ts.findAncestor(receiver, isFunction) ? outermostFunction(receiver) : receiver.getSourceFile();
  const reads = readsByFunction.get(within) ?? new Map<string, string[]>();
  if (!readsByFunction.has(within)) {
    walk(within, (node) => {
      const name = isAccess(node) ? accessedName(node) : undefined;
      if (isAccess(node) && name !== undefined) append(reads, spelling(node.expression), name);
    });
    readsByFunction.set(within, reads);
  }
  return [...new Set(reads.get(spelling(receiver)))];
}

/** Whether the expression is named after the element's owner, or stands in a function that speaks of the vendor. */
export function isNearVendor(scope: Scope, receiver: ts.Node, { elements }: Sought): boolean {
  const wordsOf = (text: string): string[] =>
    (text.match(/[A-Za-z][a-z]{2,}/g) ?? []).map((word) => word.toLowerCase());
  const owners = elements.flatMap(({ path }) => wordsOf(path.slice(0, path.lastIndexOf('.'))));
  const isNamedSo = wordsOf(receiver.getText()).some((word) =>
    owners.some((owner) => owner.startsWith(word) || word.startsWith(owner)),
  );
  const around = ts.findAncestor(receiver, isFunction) ? outermostFunction(receiver) : receiver.getSourceFile();
  return isNamedSo || scope.mentionsVendor(pathOf(receiver.getSourceFile())) || scope.mentionsVendor(around.getText());
}
