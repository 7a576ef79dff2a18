import { ts } from 'ts-morph';
import { append } from '../../../corpus/model/canonical.js';
import { memo } from '../../../corpus/model/memo.js';
import { isOperator, walk } from '../../../corpus/sites/syntax.js';

/** The nodes of a file that spell this name and mean this declaration. */
export type Mentions = (file: ts.SourceFile, name: string, declaration: ts.Node) => readonly ts.Node[];

interface Meanings {
  readonly byDeclaration: ReadonlyMap<ts.Node, readonly ts.Node[]>;
  /** Strings that the checker reads as a key of a type that it doesn't name, as in `pick(charge, 'id')`. */
  readonly keys: readonly ts.Node[];
}

export function mentionFinder(checker: ts.TypeChecker): Mentions {
  const meaningsIn = memo((file: ts.SourceFile) => {
    const spelled = new Map<string, ts.Node[]>();
    walk(file, (node) => {
      if (ts.isMemberName(node) || ts.isStringLiteralLike(node)) append(spelled, node.text, node);
    });
    return memo((name: string) => meaningsOf(checker, spelled.get(name) ?? []));
  });

  return (file, name, declaration) => {
    if (!file.text.includes(name)) return [];
    const { byDeclaration, keys } = meaningsIn(file)(name);
    const isMember = ts.isTypeElement(declaration) || ts.isClassElement(declaration);
    return [...(byDeclaration.get(declaration) ?? []), ...(isMember ? keys : [])];
  };
}

function meaningsOf(checker: ts.TypeChecker, nodes: readonly ts.Node[]): Meanings {
  const byDeclaration = new Map<ts.Node, ts.Node[]>();
  const keys: ts.Node[] = [];
  for (const node of nodes) {
    const symbol = symbolAt(checker, node);
    for (const declaration of new Set(declarationsOf(checker, symbol))) {
      if (ts.getNameOfDeclaration(declaration) !== node) append(byDeclaration, declaration, node);
    }
    if (!symbol && ts.isStringLiteralLike(node) && isKey(checker, node)) keys.push(node);
  }
  return { byDeclaration, keys };
}

/** A shorthand both declares and reads. This is what it reads. */
function symbolAt(checker: ts.TypeChecker, node: ts.Node): ts.Symbol | undefined {
  const { parent } = node;
  if (ts.isShorthandPropertyAssignment(parent)) return checker.getShorthandAssignmentValueSymbol(parent);
  if (ts.isElementAccessExpression(parent) && ts.isStringLiteralLike(node)) {
    return checker.getTypeAtLocation(parent.expression).getNonNullableType().getProperty(node.text);
  }
  const isTaken = ts.isBindingElement(parent) && parent.name === node && !parent.propertyName;
  return isTaken && ts.isObjectBindingPattern(parent.parent)
    ? checker.getTypeAtLocation(parent.parent).getProperty(node.getText())
    : checker.getSymbolAtLocation(node);
}

/** Its own, and those of each import and export on the way to what it stands for. */
function declarationsOf(checker: ts.TypeChecker, symbol: ts.Symbol | undefined): ts.Declaration[] {
  const steps = new Set(symbol && [symbol]);
  for (const step of steps) {
    const next = step.flags & ts.SymbolFlags.Alias ? checker.getImmediateAliasedSymbol(step) : undefined;
    if (next) steps.add(next);
  }
  return [...steps].flatMap(({ declarations }) => declarations ?? []);
}

function isKey(checker: ts.TypeChecker, text: ts.StringLiteralLike): boolean {
  const { parent } = text;
  if (isOperator(parent, ts.SyntaxKind.InKeyword)) return parent.left === text;
  if (ts.isLiteralTypeNode(parent)) {
    const { parent: holder } = ts.isUnionTypeNode(parent.parent) ? parent.parent : parent;
    return 'typeArguments' in holder || ts.isIndexedAccessTypeNode(holder) || ts.isTypeParameterDeclaration(holder);
  }
  const wanted = checker.getContextualType(text);
  const allowed = wanted?.isUnion() ? wanted.types : [wanted];
  return allowed.some((type) => type?.isStringLiteral() && type.value === text.text);
}
