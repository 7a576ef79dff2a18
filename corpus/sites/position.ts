import type { ts } from 'ts-morph';
import type { Edit } from '../model/edit.js';

/** Where the compiler finds the source, and each linked package. Neither is a place on disk. */
export const treeRoot = '/tree/';
export const packagesRoot = '/node_modules/';

export const inTree = (node: ts.Node): boolean => node.getSourceFile().fileName.startsWith(treeRoot);
export const inPackage = (node: ts.Node): boolean => node.getSourceFile().fileName.startsWith(packagesRoot);

/** A file's path in its own tree: the source's, or its package's. */
export function pathOf({ fileName }: ts.SourceFile): string {
  return fileName.replace(/^\/tree\/|^\/node_modules\/(@[^/]+\/)?[^/]+\//, '');
}

interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

const lineStarts = new WeakMap<ts.SourceFile, number[]>();

/** Only LF ends a line, as in git and most tools. The compiler would also count U+2028 and a lone CR. */
export function positionAt(file: ts.SourceFile, offset: number): Position {
  const starts = lineStarts.get(file) ?? [0, ...Array.from(file.text.matchAll(/\n/g), ({ index }) => index + 1)];
  lineStarts.set(file, starts);
  let [low, high] = [0, starts.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle;
  }
  return { file: pathOf(file), line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
}

export const positionOf = (node: ts.Node): Position => positionAt(node.getSourceFile(), node.getStart());

/** An edit of characters [start, end) of a UTF-8 file, in bytes. A file's text keeps its BOM, so offsets agree. */
export function editAt(file: ts.SourceFile, start: number, end: number, text: string): Edit {
  const first = Buffer.byteLength(file.text.slice(0, start));
  return { file: pathOf(file), start: first, end: first + Buffer.byteLength(file.text.slice(start, end)), text };
}

export const replaceNode = (node: ts.Node, text: string): Edit =>
  editAt(node.getSourceFile(), node.getStart(), node.end, text);
