import { ts } from 'ts-morph';
import { append } from '../../../corpus/model/canonical.js';
import { inPackage } from '../../../corpus/sites/position.js';
import type { Element } from '../../../corpus/sites/site.js';
import { accessedName, isAccess, lastName, nameText, unwrapped, wrapped } from '../../../corpus/sites/syntax.js';
import type { Flow } from '../../sites/flow/flow.js';
import { isLoose } from '../../sites/flow/vendor-types.js';
import { isEveryday, wordsOf } from './distinctive.js';
import { namesIn, type Sought } from './likeness.js';

/* What shows, of an object that has no type, that it isn't the changed element's owner. */

/** What a module declares at its top level has none. */
const ownerOf = ({ checker }: Flow, { declarations: [{ parent }] }: Element): ts.Type | undefined =>
  ts.isSourceFile(parent) ? undefined : checker.getTypeAtLocation(parent);

/** A literal gives a tag another value than the owner has, as `object: 'dispute'` does, or gives the name another kind of value. */
export function contradicts(flow: Flow, literal: ts.ObjectLiteralExpression, { name, elements }: Sought): boolean {
  const cannotBe = (owner: ts.Type | undefined): boolean =>
    literal.properties.filter(ts.isPropertyAssignment).some(({ name: key, initializer }) => {
      const property = owner?.getProperty(nameText(key) ?? '');
      const types = property ? flow.types.ofProperty(property) : [];
      const [value, [only]] = [unwrapped(initializer), types];
      if (types.length === 1 && only?.isStringLiteral() && ts.isStringLiteral(value)) return value.text !== only.value;
      const isFlag = value.kind === ts.SyntaxKind.TrueKeyword || value.kind === ts.SyntaxKind.FalseKeyword;
      const takesFlag = types.some((type) => isLoose(type) || type.flags & ts.TypeFlags.BooleanLike);
      return property?.name === name && isFlag && !takesFlag;
    });
  return elements.length > 0 && elements.every((element) => cannotBe(ownerOf(flow, element)));
}

/** The code calls a method on the value that the element's type lacks, as in `db.subscription.findMany()`. */
export function callsForeignMethod({ checker, types }: Flow, name: ts.Node, { elements }: Sought): boolean {
  const { parent: next } = wrapped(name.parent);
  const method =
    isAccess(name.parent) && isAccess(next) && ts.isCallExpression(next.parent) && next.parent.expression === next
      ? accessedName(next)
      : undefined;
  const own = elements.flatMap(({ symbol }) => types.ofProperty(symbol));
  const mayHave = (type: ts.Type): boolean =>
    isLoose(type) ||
    type.getCallSignatures().length > 0 ||
    checker
      .getApparentType(type)
      .getApparentProperties()
      .some(({ name }) => name === method);
  return method !== undefined && !(method in Object.prototype) && own.length > 0 && !own.some(mayHave);
}

/** The code calls the name, and the element is data that can't be called, as in `rows.filter(keep)` for a field `filter`. */
export function callsData({ types }: Flow, name: ts.Node, { elements }: Sought): boolean {
  const access = wrapped(name.parent);
  const isCalled = isAccess(name.parent) && ts.isCallExpression(access.parent) && access.parent.expression === access;
  const isData = (type: ts.Type): boolean =>
    (type.flags & (ts.TypeFlags.StringLike | ts.TypeFlags.NumberLike | ts.TypeFlags.BooleanLike)) !== 0 ||
    (type.getProperties().length > 0 && type.getCallSignatures().length === 0 && !type.getProperty('apply'));
  const own = isCalled ? elements.map(({ symbol }) => types.ofProperty(symbol)) : [];
  return own.length > 0 && own.every((members) => members.length > 0 && members.every(isData));
}

const typesByProgram = new WeakMap<ts.Program, Map<string, ts.InterfaceDeclaration[]>>();

/** The SDK's interfaces, by the words of their names: `payment intent`. */
function typesByName(program: ts.Program): Map<string, ts.InterfaceDeclaration[]> {
  const found = typesByProgram.get(program) ?? new Map<string, ts.InterfaceDeclaration[]>();
  const visit = (node: ts.Node): void => {
    if (ts.isInterfaceDeclaration(node)) append(found, wordsOf(node.name.text).join(' '), node);
    else if (ts.isSourceFile(node) || ts.isModuleDeclaration(node) || ts.isModuleBlock(node))
      ts.forEachChild(node, visit);
  };
  if (!typesByProgram.has(program)) for (const file of program.getSourceFiles().filter(inPackage)) visit(file);
  typesByProgram.set(program, found);
  return found;
}

/** The words of what an object goes by: its variable, its key, or the list that it is an item of. */
function titleOf(node: ts.Node): string[] {
  const { parent } = wrapped(node);
  if (ts.isObjectLiteralExpression(node)) {
    return ts.isPropertyAssignment(parent) || ts.isVariableDeclaration(parent)
      ? wordsOf(nameText(parent.name) ?? '')
      : [];
  }
  if (ts.isElementAccessExpression(node) && accessedName(node) === undefined) {
    return wordsOf(lastName(node.expression)?.replace(/s$/, '') ?? '');
  }
  return ts.isExpression(node) ? wordsOf(lastName(node) ?? '') : [];
}

const isOwnersWord = (word: string, { elements }: Sought): boolean =>
  elements.some(({ path }) =>
    wordsOf(path.slice(0, path.lastIndexOf('.'))).some((own) => own.startsWith(word) || word.startsWith(own)),
  );

/** The object goes by the name of another of the SDK's main types, which is unlike the owner: `invoice.id` is no plan's. */
export function isNamedAsAnother(flow: Flow, object: ts.Node, sought: Sought): boolean {
  const title = titleOf(object);
  const endings = title.map((_, from) => title.slice(from)).filter((words) => !words.every(isEveryday));
  const isMain = ({ name }: ts.InterfaceDeclaration): boolean =>
    flow.elements.of(flow.checker.getSymbolAtLocation(name))?.path === name.text;
  for (const words of endings) {
    const named = typesByName(flow.program).get(words.join(' '))?.find(isMain);
    if (!named) continue;
    const property = flow.elements.of(flow.checker.getTypeAtLocation(named).getProperty(sought.name));
    // Every type has some of the same names, and a small one little else.
    const names = namesIn(named);
    const shared = names.filter((name) => sought.siblings.has(name)).length;
    const isAlike = shared >= 0.6 * Math.min(names.length, sought.siblings.size);
    return (
      !!property &&
      !sought.elements.includes(property) &&
      !isAlike &&
      !words.every((word) => isOwnersWord(word, sought))
    );
  }
  return false;
}

/** The literal shares only this name with the owner, and is the value of a key that speaks of something else: `where: { id }`. */
export function isBareUnderAnotherKey(literal: ts.ObjectLiteralExpression, sought: Sought): boolean {
  const isKeyed = ts.isPropertyAssignment(wrapped(literal).parent);
  const title = isKeyed ? titleOf(literal) : [];
  return (
    title.length > 0 &&
    !title.some((word) => isOwnersWord(word, sought) || /^(data|object|body|payload|params|items?)$/.test(word)) &&
    namesIn(literal).every((name) => name === sought.name || !sought.siblings.has(name))
  );
}
