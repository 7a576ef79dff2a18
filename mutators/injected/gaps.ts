import { ts } from 'ts-morph';
import { indentAt } from './style.js';

/** The start of a line, where whole lines can go in without touching what is there. */
export interface Gap {
  readonly offset: number;
  readonly margin: string;
}

/**
 * The first line start after `position` that no token precedes. It is above the next token's own comments, so a
 * `@ts-expect-error` or a doc comment stays with the code that it is about.
 */
export function gapAfter(file: ts.SourceFile, position: number, beside: ts.Node): Gap | undefined {
  const trailing = ts.getTrailingCommentRanges(file.text, position)?.at(-1);
  const from = trailing?.end ?? position;
  const lineEnd = /^[ \t]*\r?\n/.exec(file.text.slice(from, from + 200));
  if (!lineEnd) return undefined;
  return { offset: from + lineEnd[0].length, margin: indentAt(file.text, beside.getStart(file)) };
}

/** Without a semicolon before it, a statement that starts so would continue ours. */
const continues = (statement: ts.Statement | undefined): boolean => /^[([`+\-/<]/.test(statement?.getText() ?? '');

function siblingsOf({ parent }: ts.Node): readonly ts.Statement[] {
  return ts.isBlock(parent) || ts.isSourceFile(parent) || ts.isCaseOrDefaultClause(parent) ? parent.statements : [];
}

/** The statement of a block that holds the node, unless a function's or a class's scope opens between them. */
export function statementOf(node: ts.Node): ts.Statement | undefined {
  if (ts.isSourceFile(node) || ts.isFunctionLike(node) || ts.isClassLike(node)) return undefined;
  return siblingsOf(node).find((sibling) => sibling === node) ?? statementOf(node.parent);
}

export function gapAbove(statement: ts.Statement): Gap | undefined {
  if (statement.pos === 0 || continues(statement)) return undefined;
  return gapAfter(statement.getSourceFile(), statement.pos, statement);
}

export function gapBelow(statement: ts.Statement): Gap | undefined {
  const siblings = siblingsOf(statement);
  if (continues(siblings[siblings.indexOf(statement) + 1])) return undefined;
  return gapAfter(statement.getSourceFile(), statement.end, statement);
}

/** The gaps above the members of a literal that start a line. */
export function gapsIn(literal: ts.ObjectLiteralExpression): Gap[] {
  return literal.properties.flatMap((member) => gapAfter(literal.getSourceFile(), member.pos, member) ?? []);
}
