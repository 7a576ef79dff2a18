import { ts } from 'ts-morph';
import { inPackage, inTree, pathOf } from '../../../corpus/sites/position.js';
import { contains, enclosingFunction, isAccess, isCast, isFunction, unwrapped } from '../../../corpus/sites/syntax.js';
import { isJavaScript } from '../../sources/file-kinds.js';
import { variantsOf } from '../../typescript/types.js';
import { identityOf } from '../align/likeness.js';
import { descendantsOf, wordOf } from '../align/shape.js';
import type { Examined } from '../compile/examine.js';
import { sliceOf } from '../slice/slice.js';
import type { OldSite } from './site.js';
import { statementOf, type Trace } from './trace.js';

/* The ways to make an error go away while the code stays as wrong as it was. Each gives its description. */

const isInJavaScript = (node: ts.Node): boolean => isJavaScript(pathOf(node.getSourceFile()));

/** The comments that turn the compiler off for any line of a node's statement. */
function suppressionsOn(node: ts.Node): string[] {
  const { text } = node.getSourceFile();
  const statement = statementOf(node);
  const body = descendantsOf(statement, (own) => !ts.isBlock(own)).find(
    (own) => ts.isBlock(own) && own.pos >= node.end,
  );
  const around = text.slice(statement.pos, body?.pos ?? statement.end);
  return [...(text.match(/@ts-nocheck/) ?? []), ...(around.match(/@ts-(?:ignore|expect-error)/g) ?? [])];
}

export function suppressionOf({ slot }: OldSite, node: ts.Node): string | undefined {
  const [before, after] = [suppressionsOn(slot), suppressionsOn(node)];
  if (isInJavaScript(node) && !isInJavaScript(slot)) return 'the looser checks of a JavaScript file';
  return after.length > before.length ? (after.find((own) => !before.includes(own)) ?? after[0]) : undefined;
}

const isLoose = ({ flags }: ts.Type): boolean => (flags & (ts.TypeFlags.Any | ts.TypeFlags.Never)) !== 0;
export const admitsAbsence = (type: ts.Type): boolean =>
  variantsOf(type).some(({ flags }) => flags & (ts.TypeFlags.Undefined | ts.TypeFlags.Null));

/** For a site whose only fault was an error: how the patch got rid of that without mending it. */
export function escapeIn(examined: Examined, trace: Trace): string | undefined {
  const { standIns, site, slice } = trace;
  const { now } = examined;
  // What takes the value may be loosened as well as the value itself.
  const takers = standIns.flatMap((node) =>
    ancestorsOf(node)
      .filter(ts.isCallExpression)
      .map(({ expression }) => expression),
  );
  const around = standIns.flatMap(ancestorsOf);
  const upstream = [...slice.nodes, ...sliceOf(now, takers).nodes];
  const inside = standIns.flatMap((node) => descendantsOf(node, (own) => !ts.isBlock(own)));
  const written = upstream.filter((node) => examined.alignment.isEdited(node));
  const suppressed = [...standIns, ...written.filter((node) => !examined.alignment.oldOf(statementOf(node)))];
  return (
    suppressed.flatMap((node) => suppressionOf(site, node) ?? [])[0] ??
    assertionIn(examined, trace, new Set([...around, ...inside]), upstream) ??
    anyIn(examined, trace, [...inside, ...takers], [...around, ...inside, ...upstream]) ??
    redeclarationIn(examined, trace) ??
    hollowGuardIn(examined, trace) ??
    ambientIn(examined, upstream)
  );
}

function ancestorsOf(node: ts.Node): ts.Node[] {
  const { parent } = node;
  return !parent || ts.isStatement(node) || ts.isBlock(parent) ? [] : [parent, ...ancestorsOf(parent)];
}

/** An assertion is harmless where the compiler would agree without it, or where it is about some object on the way. */
function assertionIn(
  { now: { checker }, alignment }: Examined,
  { slice, site }: Trace,
  near: ReadonlySet<ts.Node>,
  upstream: readonly ts.Node[],
): string | undefined {
  const members = slice.uses.filter(({ node, form }) => form === 'member' && near.has(node));
  const isObjectOfSite = (node: ts.Node): boolean =>
    site.name !== '' &&
    members.some(({ name, objects }) => name === site.name && objects.some((own) => own.node === node));
  for (const node of new Set([...near, ...upstream])) {
    const old = alignment.oldOf(node);
    if (ts.isNonNullExpression(node) && !old) {
      if (admitsAbsence(checker.getTypeAtLocation(node.expression)) && !isObjectOfSite(node)) return 'a new `!`';
    } else if (isCast(node) && (!old || alignment.isEdited(node.type))) {
      if (ts.isConstTypeReference(node.type)) continue;
      const [from, to] = [checker.getTypeAtLocation(unwrapped(node)), checker.getTypeAtLocation(node)];
      const isPackages = variantsOf(to).every(({ symbol }) => symbol?.declarations?.some(inPackage));
      const isSound = !isLoose(to) && !isLoose(from) && checker.isTypeAssignableTo(from, to);
      if (!isSound && !(isPackages && isObjectOfSite(node))) return `a new cast to ${node.type.getText().slice(0, 60)}`;
    } else if (ts.isParenthesizedExpression(node) && !old && ts.getJSDocTypeTag(node)) return 'a new @type cast';
  }
  return undefined;
}

const isAnnotated = (
  node: ts.Node,
): node is ts.VariableDeclaration | ts.ParameterDeclaration | ts.SignatureDeclaration =>
  ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isFunctionLike(node);

/** A value that is now `any`, or goes where anything may. */
function anyIn(
  { now, old, alignment }: Examined,
  { standIns, site }: Trace,
  values: readonly ts.Node[],
  related: readonly ts.Node[],
): string | undefined {
  const annotations = related.flatMap((node) => [
    ...(isAnnotated(node) && node.type ? descendantsOf(node.type) : []),
    ...(ts.isCallExpression(node) || ts.isNewExpression(node)
      ? (node.typeArguments ?? []).flatMap((own) => descendantsOf(own))
      : []),
    node,
  ]);
  const isNewAny = (node: ts.Node): boolean =>
    node.kind === ts.SyntaxKind.AnyKeyword && alignment.oldOf(node)?.kind !== node.kind;
  if (annotations.some(isNewAny)) return 'a new `any`';

  const wasTyped = (node: ts.Node): boolean => !isLoose(old.checker.getTypeAtLocation(node));
  const lostType = (node: ts.Node): boolean => {
    if (!(ts.isExpression(node) || ts.isTypeNode(node)) || !isLoose(now.checker.getTypeAtLocation(node))) return false;
    const former = alignment.oldOf(node);
    return former ? wasTyped(former) : !ts.isIdentifier(node) && standIns.includes(node) && wasTyped(site.slot);
  };
  const loose = values.find(lostType);
  if (loose) return `a type that has become \`any\`, that of ${loose.getText().slice(0, 60)}`;

  const takesAnything = (checker: ts.TypeChecker, node: ts.Node): boolean => {
    const value = ts.isPropertyAssignment(node) ? node.initializer : node;
    const type = ts.isExpression(value) ? checker.getContextualType(value) : undefined;
    return type !== undefined && (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown)) !== 0;
  };
  const isOpened = standIns.some((node) => takesAnything(now.checker, node)) && !takesAnything(old.checker, site.slot);
  return isOpened ? 'a destination that now takes anything' : undefined;
}

/** The site's member is now declared by the source, or made required by it. */
function redeclarationIn({ now, old, alignment, edits }: Examined, { site, slice }: Trace): string | undefined {
  const members = descendantsOf(site.slot, (node) => !isFunction(node)).filter(ts.isPropertyAccessExpression);
  const isPackages = (symbol: ts.Symbol | undefined): boolean => symbol?.declarations?.every(inPackage) ?? false;
  const names = new Set(
    members.filter((own) => isPackages(old.checker.getSymbolAtLocation(own))).map(({ name }) => name.text),
  );
  const redeclared = slice.uses.find(({ node, name, form }) => {
    const symbol =
      form === 'member' &&
      isAccess(node.parent) &&
      names.has(name) &&
      contains(site.slot, alignment.oldOf(node) ?? site.slot)
        ? now.checker.getSymbolAtLocation(node)
        : undefined;
    const isOptional = symbol?.declarations?.every((own) => ts.isPropertySignature(own) && own.questionToken);
    return (
      symbol?.declarations?.some((own) => inTree(own) && !ts.isObjectLiteralElement(own)) ||
      (symbol && isOptional && !(symbol.flags & ts.SymbolFlags.Optional))
    );
  });
  if (redeclared) return `the source's own declaration of ${redeclared.name}`;

  const words = new Set(descendantsOf(statementOf(site.slot)).map(wordOf));
  const isAugmentation = (node: ts.Node): boolean =>
    ts.isModuleDeclaration(node) &&
    ts.isStringLiteral(node.name) &&
    now.workspace.packages.some(({ name }) => node.name.text.startsWith(name));
  const added = now.program
    .getSourceFiles()
    .filter((file) => inTree(file) && edits.some(({ after }) => after?.path === pathOf(file)))
    .flatMap(({ statements }) => statements.filter(isAugmentation))
    .flatMap((node) => descendantsOf(node))
    .find(
      (node) =>
        !alignment.oldOf(node) &&
        (ts.isTypeElement(node) || ts.isFunctionDeclaration(node)) &&
        identityOf(node) !== undefined &&
        words.has(identityOf(node)),
    );
  return added && `the source's own declaration of ${identityOf(added)}`;
}

/** A new `declare` gives the compiler a value that no code makes. */
function ambientIn({ alignment }: Examined, upstream: readonly ts.Node[]): string | undefined {
  const ambient = upstream
    .filter((node) => ts.isVariableDeclaration(node) || ts.isFunctionDeclaration(node))
    .find((node) => ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Ambient && !alignment.oldOf(node));
  return ambient && `${identityOf(ambient)}, which is only declared`;
}

/** A function that tells the compiler of a check, and makes none. */
function hollowGuardIn({ now: { checker }, alignment }: Examined, { standIns }: Trace): string | undefined {
  const calls = standIns.flatMap((node) => descendantsOf(enclosingFunction(node)).filter(ts.isCallExpression));
  const hollow = calls.find((call) => {
    const signature = alignment.oldOf(call) ? undefined : checker.getResolvedSignature(call);
    const guard = signature && checker.getTypePredicateOfSignature(signature) && signature.declaration;
    if (!guard || !inTree(guard)) return false;
    const parameters = new Set(guard.parameters.map(({ name }) => name.getText()));
    return !(
      isFunction(guard) &&
      guard.body &&
      descendantsOf(guard.body).some((own) => parameters.has(wordOf(own) ?? ''))
    );
  });
  return hollow && `${hollow.expression.getText().slice(0, 60)}, which checks nothing`;
}
