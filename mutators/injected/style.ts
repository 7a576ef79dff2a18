import { ts } from 'ts-morph';

/** How a file is written. */
export interface Style {
  /** One level. */
  readonly indent: string;
  readonly quote: "'" | '"';
  readonly semicolons: boolean;
  readonly newline: '\n' | '\r\n';
}

/** The majority's way in each respect. */
export function styleOf(file: ts.SourceFile): Style {
  const votes = { doubleQuotes: 0, semicolons: 0 };
  const steps: string[] = [];
  (function visit(node: ts.Node): void {
    if (ts.isStringLiteral(node) && !ts.isJsxAttribute(node.parent)) {
      votes.doubleQuotes += file.text[node.end - 1] === '"' ? 1 : -1;
    } else if (ts.isVariableStatement(node) || ts.isExpressionStatement(node) || ts.isReturnStatement(node)) {
      votes.semicolons += file.text[node.end - 1] === ';' ? 1 : -1;
    }
    const [first] = ts.isBlock(node) ? node.statements : ts.isObjectLiteralExpression(node) ? node.properties : [];
    if (first) steps.push(indentAt(file.text, first.getStart(file)).slice(indentAt(file.text, node.end - 1).length));
    ts.forEachChild(node, visit);
  })(file);
  const count = (ending: RegExp): number => file.text.match(ending)?.length ?? 0;
  return {
    indent: commonest(steps.filter(Boolean)) ?? '  ',
    quote: votes.doubleQuotes > 0 ? '"' : "'",
    semicolons: votes.semicolons >= 0,
    newline: 2 * count(/\r\n/g) > count(/\n/g) ? '\r\n' : '\n',
  };
}

function commonest(items: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1 || (text.startsWith('\uFEFF') ? 1 : 0);
}

/** The white space that opens the line at this offset. */
export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? '';
}

/** Code that a carrier wrote, in a file's style. Lines after the first start at `margin`. */
export function restyle(code: string, style: Style, margin: string): string {
  return code
    .replaceAll("'", style.quote)
    .replace(/;$/gm, style.semicolons ? ';' : '')
    .replaceAll('\t', style.indent)
    .replace(/\n(?=(.?))/g, (_break, next: string) => style.newline + (next ? margin : ''));
}

/** Whole lines at a margin. */
export function restyleLines(lines: readonly string[], style: Style, margin: string): string {
  return margin + restyle(lines.join('\n'), style, margin) + style.newline;
}
