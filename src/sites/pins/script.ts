import { createRequire } from 'node:module';
import type * as babel from '@babel/parser';
import type { Node, Program } from '@babel/types';
import { decodeText } from '../../io/text.js';
import { isComponent, isGenerated, isJavaScript } from '../../sources/file-kinds.js';

// To import a CommonJS file, Node first scans it for exports, which here takes longer than loading it.
const { parse }: typeof babel = createRequire(import.meta.url)('@babel/parser');

export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

export interface Script {
  readonly file: string;
  readonly text: string;
  readonly program: Program;
  /** Every node but the program, with its parent. */
  readonly parents: ReadonlyMap<Node, Node>;
}

/** Undefined for a generated file, and for one that Babel can't read. */
export function parseScript(file: string, bytes: Buffer): Script | undefined {
  if (isGenerated(bytes)) return undefined;
  const text = decodeText(bytes);
  const code = isComponent(file) ? embeddedCode(text) : text;
  for (const dialect of dialectsOf(file)) {
    try {
      const { program } = parse(code, {
        sourceType: 'module',
        errorRecovery: true,
        attachComment: false,
        allowReturnOutsideFunction: true,
        allowUndeclaredExports: true,
        plugins: [...dialect, 'decorators-legacy', 'decoratorAutoAccessors', 'deprecatedImportAssert'],
      });
      return { file, text, program, parents: parentsUnder(program) };
    } catch {
      // Even with error recovery, Babel throws on another dialect's syntax and on nesting past the stack.
    }
  }
  return undefined;
}

/** `<T>x` and JSX exclude each other, so the extension says which to try first. */
function dialectsOf(file: string): babel.ParserPlugin[][] {
  const withJsx: babel.ParserPlugin[] = ['typescript', 'jsx'];
  if (isJavaScript(file)) return [['jsx'], ['jsx', 'flow'], withJsx];
  return file.endsWith('.tsx') ? [withJsx] : [['typescript'], withJsx];
}

/** A component's script blocks and front matter, with all else blanked so that offsets hold. */
function embeddedCode(text: string): string {
  const blocks = /^(\s*---)([\s\S]*?)\n---|(<script\b(?![^<>]*(?:json|\/>))[^<>]*>)([\s\S]*?)(?:<\/script|$)/g;
  let code = '';
  for (const { index, 1: fence, 2: matter, 3: tag, 4: body } of text.matchAll(blocks)) {
    code = `${code.padEnd(index + (fence ?? tag ?? '').length)}${matter ?? body}\n;`;
  }
  return code;
}

const isNode = (value: unknown): value is Node =>
  typeof value === 'object' && value !== null && 'type' in value && 'start' in value;

function parentsUnder(program: Program): Map<Node, Node> {
  const parents = new Map<Node, Node>();
  const adopt = (child: unknown, parent: Node): void => {
    if (!isNode(child)) return;
    parents.set(child, parent);
    visit(child);
  };
  const visit = (node: Node): void => {
    for (const member of Object.values(node)) {
      if (typeof member !== 'object' || member === node.loc) continue;
      if (Array.isArray(member)) for (const child of member) adopt(child, node);
      else adopt(member, node);
    }
  };
  visit(program);
  return parents;
}

export function* ancestorsOf(node: Node, { parents }: Script): Generator<Node> {
  for (let above = parents.get(node); above; above = parents.get(above)) yield above;
}

export const isWithin = (inner: Node, outer: Node): boolean =>
  (inner.start ?? 0) >= (outer.start ?? 0) && (inner.end ?? 0) <= (outer.end ?? 0);

/** Only LF ends a line, as in git. Babel would also count U+2028 and a lone CR. */
export function placeOf(node: Node, { file, text }: Script): Place {
  const lines = text.slice(0, node.start ?? 0).split('\n');
  return { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
