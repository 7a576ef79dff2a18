import type { z } from 'zod';
import { canonicalJson } from '../../corpus/model/canonical.js';
import { CorpusError, messageOf } from '../io/errors.js';

export function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}

export function splitLines(text: string): string[] {
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

export function renderJsonLines(values: readonly unknown[]): string {
  return joinLines(values.map((value) => canonicalJson(value)));
}

/** A fault in a file that only `corpus` writes. `place` is `file:line`. */
export function malformed(place: string, cause: string): CorpusError {
  return new CorpusError(`${place}: ${cause}`, 'Only corpus writes this file. Restore it, or freeze again.');
}

export function parseValue<T>(value: unknown, place: string, schema: z.ZodType<T>): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw malformed(place, [issue?.path.join('.'), issue?.message].filter(Boolean).join(': '));
}

export function parseJson<T>(text: string, place: string, schema: z.ZodType<T>): T {
  try {
    return parseValue(JSON.parse(text), place, schema);
  } catch (error) {
    throw error instanceof CorpusError ? error : malformed(place, messageOf(error));
  }
}

export function parseJsonLines<T>(text: string, path: string, schema: z.ZodType<T>): T[] {
  return splitLines(text).map((line, index) => parseJson(line, `${path}:${index + 1}`, schema));
}
