import { posix } from 'node:path';
import { type ParseError, parse } from 'jsonc-parser';
import type { z } from 'zod';
import type { Tree } from '../../corpus/model/tree.js';
import { decodeText } from '../io/text.js';

/** A file that isn't there reads as empty. */
export const textAt = (tree: Tree, path: string): string => decodeText(tree.read(path) ?? Buffer.alloc(0));

/** JSON, with comments and trailing commas too. A source's broken file is no fault of the user's: it says nothing. */
export function lenientJson<T>(text: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.safeParse(JSON.parse(text)).data;
  } catch {}
  try {
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, { allowTrailingComma: true });
    return errors.length === 0 ? schema.safeParse(value).data : undefined;
  } catch {
    return undefined; // Nested deeper than the stack.
  }
}

export const jsonAt = <T>(tree: Tree, path: string, schema: z.ZodType<T>): T | undefined =>
  lenientJson(textAt(tree, path), schema);

/** A relative folder and each one above it, ending with `.`. */
export function foldersUp(folder: string): string[] {
  const parent = posix.dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersUp(parent)];
}

/** The way from a folder down to one inside it. Unlike `posix.relative`, it doesn't ask for the current folder. */
export const wayDown = (outer: string, inner: string): string =>
  outer === inner ? '.' : outer === '.' ? inner : inner.slice(outer.length + 1);
