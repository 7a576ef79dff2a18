import { type ParseError, parse as parseJsonc } from 'jsonc-parser';
import type { z } from 'zod';
import { CorpusError, messageOf } from '../../io/errors.js';
import { isRecord, jsonFault, tryJson } from '../../io/json.js';
import { checked } from '../../io/user-file.js';

/** The JSON values of an output: the items of an array, the lines of JSON Lines, or one object. */
export interface Records {
  readonly values: readonly unknown[];
  placeOf(index: number): string;
}

/** What a tool wrote. However many formats look at it, its JSON is parsed once. */
export interface Output {
  /** Names it in messages. */
  readonly name: string;
  readonly text: string;
  readonly looksLikeJson: boolean;
  records(): Records;
  warn(message: string): void;
}

const commentLine = /^\s*(?:#|\/\/|$)/;
const jsonStart = /^(?:\{|\[\s*(?:[{\]/]|$)|\/\*)/;

export function outputOf(name: string, text: string, warn: (message: string) => void): Output {
  let records: Records | undefined;
  const firstContent = text.search(/^[ \t]*(?!#|\/\/)\S/m);
  return {
    name,
    text,
    looksLikeJson: firstContent >= 0 && jsonStart.test(text.slice(firstContent, firstContent + 200).trimStart()),
    records: () => (records ??= parseRecords(name, text)),
    warn: (message) => warn(`${name}: ${message}`),
  };
}

/** Whether the output is JSON whose first record has all these keys. */
export function startsWithKeys(output: Output, ...keys: string[]): boolean {
  const [first] = output.looksLikeJson ? output.records().values : [];
  return isRecord(first) && keys.every((key) => key in first);
}

/** Checks each record. A place is worked out only for a record at fault, as there may be millions. */
export function checkedRecords<T>({ values, placeOf }: Records, schema: z.ZodType<T>): T[] {
  return values.map((value, index) => schema.safeParse(value).data ?? checked(value, placeOf(index), schema));
}

function parseRecords(name: string, text: string): Records {
  const whole = tryJson(text) ?? (isLineByLine(text) ? undefined : parseWithComments(name, text));
  if (whole === undefined) return parseLines(name, text);
  if (Array.isArray(whole)) return { values: whole, placeOf: (index) => `${name}: item ${index + 1}` };
  return { values: [whole], placeOf: () => name };
}

/** JSON Lines, unless the first value goes on past its line. */
function isLineByLine(text: string): boolean {
  const first = /^[ \t]*(?!#|\/\/)\S.*/m.exec(text)?.[0].trim() ?? '';
  return !/^(?:[[{]|\/\*)/.test(first) || tryJson(first) !== undefined;
}

function parseLines(name: string, text: string): Records {
  const values: unknown[] = [];
  const lineNumbers: number[] = [];
  // Splitting on a string is several times as fast as on a pattern.
  for (const [index, line] of text.split(text.includes('\r') ? /\r\n?|\n/ : '\n').entries()) {
    if (line[0] !== '{' && commentLine.test(line)) continue;
    // Files joined with `cat` keep their byte order marks, which `trim` removes, and may each be an array.
    const value = tryJson(line.trim());
    if (value === undefined) throw notJson(`${name}:${index + 1}`, `it reads ${JSON.stringify(line.slice(0, 60))}`);
    for (const item of Array.isArray(value) ? value : [value]) {
      values.push(item);
      lineNumbers.push(index + 1);
    }
  }
  return { values, placeOf: (index) => `${name}:${lineNumbers[index]}` };
}

/** Slower than `JSON.parse`, but takes comments and trailing commas, and says where a fault is. */
function parseWithComments(name: string, written: string): unknown {
  const text = written.replace(/^[ \t]*#.*/gm, '');
  const faults: ParseError[] = [];
  let value: unknown;
  try {
    value = parseJsonc(text, faults, { allowTrailingComma: true });
  } catch (cause) {
    throw notJson(name, messageOf(cause));
  }
  const [fault] = faults;
  if (!fault) return value;
  const line = text.slice(0, fault.offset).split('\n').length;
  throw notJson(`${name}:${line}`, fault.offset >= text.trimEnd().length ? 'it is cut short' : jsonFault(fault));
}

function notJson(place: string, why: string): CorpusError {
  return new CorpusError(`${place}: not JSON: ${why}`, 'Write only findings there, and send logs to stderr.');
}

export const looksLikePatch = (text: string): boolean => /^\+\+\+ .*\r*\n@@ -\d/m.test(text);
