import { CsvError, parse as parseCsv } from 'csv-parse/sync';
import { getNodeValue, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { z } from 'zod';
import { CorpusError } from '../../io/errors.js';
import { lenientJson } from '../../sources/tree-text.js';
import { columnName } from './attempt.js';

/** A row as it was written, and the line on which it starts. */
type OnRow = (row: unknown, line: number) => void;

/** Reads JSON, JSON Lines or CSV, told apart by their text: a pipe has no file name. */
export function eachRow(written: string, file: string, onRow: OnRow): void {
  const lines = written.includes('\n') ? written : written.replaceAll('\r', '\n');
  const text = lines.replace(/^```.*/, '').replace(/\n```\s*$/, '');
  const first = /^(?![ \t]*(?:#|\/\/))[ \t]*(\S.*)/m.exec(text)?.[1];
  if (first === undefined) return;
  if (!/^(?:[[{]|\/\*)/.test(first)) eachCsvRow(text, file, onRow);
  else if (first.startsWith('{') && jsonLine(first) !== undefined) eachJsonLine(text, file, onRow);
  else eachJsonRow(text, file, onRow);
}

const jsonLine = (line: string): unknown => lenientJson(line.trim().replace(/,$/, ''), z.unknown());

function eachJsonLine(text: string, file: string, onRow: OnRow): void {
  for (const [index, line] of text.split('\n').entries()) {
    if (/^\s*(?:$|#|\/\/)/.test(line)) continue;
    const value = jsonLine(line);
    if (value === undefined) {
      throw new CorpusError(`${file}:${index + 1}: the line is not JSON`, 'Write one JSON object on each line.');
    }
    for (const row of wrappedList(value) ?? [value]) onRow(row, index + 1);
  }
}

/** The rows of `{ "attempts": [...] }`, under whatever key. */
function wrappedList(value: unknown): unknown[] | undefined {
  const [only, ...rest] = typeof value === 'object' && value !== null ? Object.values(value) : [];
  return rest.length === 0 && Array.isArray(only) ? only : undefined;
}

/** A list, one object, or objects one after another as jq prints them. */
function eachJsonRow(written: string, file: string, onRow: OnRow): void {
  const text = `[${written.replace(/^\}(?=\s*^\{)/gm, '},')}\n]`;
  let [offset, line] = [0, 1];
  const lineAt = (wanted: number): number => {
    for (; offset < wanted; offset++) if (text[offset] === '\n') line++;
    return line;
  };
  const errors: ParseError[] = [];
  const values = parseJson(text, file, errors)?.children ?? [];
  const [fault] = errors;
  if (fault) {
    const why = printParseErrorCode(fault.error).replace(/(?<=.)[A-Z]/g, ' $&');
    const at = lineAt(Math.min(fault.offset, text.length - 2));
    throw new CorpusError(`${file}:${at}: not valid JSON: ${why.toLowerCase()}`, 'Mend the JSON there.');
  }
  for (const value of values) {
    const inner = value.type === 'object' && value.children?.length === 1 ? value.children[0]?.children?.[1] : value;
    const rows = inner?.type === 'array' ? (inner.children ?? []) : [value];
    for (const row of rows) onRow(getNodeValue(row), lineAt(row.offset));
  }
}

function parseJson(text: string, file: string, errors: ParseError[]): ReturnType<typeof parseTree> {
  try {
    return parseTree(text, errors, { allowTrailingComma: true });
  } catch (cause) {
    throw new CorpusError(`${file}: the JSON is nested too deeply`, 'Write a list of flat objects.', { cause });
  }
}

/** A title, a comment or Excel's `sep=;` may come before the header, which is the first line to name a column. */
function findHeader(text: string): { skipped: number; delimiter: string } {
  const lines = text.slice(0, 65_536).split('\n');
  for (const [skipped, line] of lines.entries()) {
    if (/^\s*#/.test(line)) continue;
    for (const delimiter of [',', ';', '\t', '|']) {
      const known = line.split(delimiter).filter((cell) => columnName(cell.replaceAll('"', '')));
      if (known.length > 1) return { skipped, delimiter };
    }
  }
  return { skipped: -1, delimiter: ',' };
}

/** What psql prints around a table. */
const decoration = /^(?:[-+]+|\(\d+ rows?\)|\\\.)$/;

function eachCsvRow(text: string, file: string, onRow: OnRow): void {
  const { skipped, delimiter } = findHeader(text);
  if (skipped < 0) {
    const next = 'Give JSON, JSON Lines, or CSV whose header has finding_id, attempt_index, change_kind and tier.';
    throw new CorpusError(`${file}:1: found no header row`, next);
  }
  let start = 0;
  for (let line = 0; line < skipped; line++) start = text.indexOf('\n', start) + 1;

  let header: string[] | undefined;
  let next = skipped + 1;
  const onCells = (written: string[]): null => {
    const line = next;
    // The parser's own count takes a CRLF inside quotes for two lines.
    next += written.reduce((lines, cell) => lines + (cell.includes('\n') ? cell.split('\n').length - 1 : 0), 1);
    const cells = written.map((cell) => cell.trim());
    const [first = ''] = cells;
    const isNote = cells.length === 1 ? decoration.test(first) : false;
    if (isNote || cells.every((cell) => cell === '') || (first.startsWith('#') && cells.length !== header?.length)) {
      return null;
    }
    if (header && delimiter === ';') refuseGrouping(header, cells, `${file}:${line}`);
    if (header) onRow(rowOf(header, cells, `${file}:${line}`), line);
    else header = checkedHeader(cells, `${file}:${line}`);
    return null;
  };
  try {
    const lenient = { relax_column_count: true, relax_quotes: true, ltrim: delimiter !== '\t' };
    parseCsv(text.slice(start), { ...lenient, delimiter, record_delimiter: ['\r\n', '\n'], on_record: onCells });
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    throw new CorpusError(`${file}:${next}: not valid CSV: ${cause.message.split(':')[0]}`, 'Mend the quotes there.');
  }
}

/** Where spreadsheets separate with semicolons, they write nine thousand as 9.000. */
function refuseGrouping(header: readonly string[], cells: readonly string[], place: string): void {
  for (const [index, cell] of cells.entries()) {
    const column = /^[1-9]\d{0,2}\.\d{3}$/.test(cell) && columnName(header[index] ?? '');
    if (!column || !['input_tokens', 'output_tokens', 'wall_ms', 'pr_number'].includes(column)) continue;
    throw new CorpusError(
      `${place}: ${column} is "${cell}", whose point may group thousands`,
      'Write a whole number, with no separators.',
    );
  }
}

function checkedHeader(names: string[], place: string): string[] {
  const twice = names.find((name, index) => name !== '' && names.indexOf(name) !== index);
  if (twice) throw new CorpusError(`${place}: the column "${twice}" is there twice`, 'Rename or remove one.');
  return names.map((name, index) => name || `column_${index + 1}`);
}

function rowOf(header: readonly string[], cells: readonly string[], place: string): Record<string, string> {
  if (cells.length < header.length || cells.slice(header.length).some((cell) => cell !== '')) {
    const next = 'Give every column, empty if unknown, and put quotes around a value that holds the separator.';
    throw new CorpusError(`${place}: the row has ${cells.length} values, and the header ${header.length}`, next);
  }
  return Object.fromEntries(header.map((name, index) => [name, cells[index] ?? '']));
}
