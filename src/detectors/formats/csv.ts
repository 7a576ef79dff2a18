import { parse } from 'csv-parse/sync';
import { CorpusError, messageOf } from '../../io/errors.js';
import { checked } from '../../io/user-file.js';
import { findingKeys, refuseMisspelt, tidied, writtenFindingSchema } from './finding-fields.js';
import type { Format } from './format.js';
import type { Output } from './output.js';

const delimiters = [',', ';', '\t', '|'];
const titleRowsAtMost = 50;

const synonyms = new Map([
  ['path', 'file'],
  ['filepath', 'file'],
  ['filename', 'file'],
  ['linenumber', 'line'],
  ['lineno', 'line'],
  ['startline', 'line'],
  ['caseid', 'case'],
  ['changeid', 'change'],
  ['ruleid', 'rule'],
]);

interface Header {
  readonly delimiter: string;
  readonly keys: readonly string[];
  /** Its line, and the offset at which that starts. */
  readonly line: number;
  readonly offset: number;
}

/** A table with at least the columns `file` and `line`, as a spreadsheet in any locale saves it. */
export const csv: Format = {
  name: 'csv',
  exitCodes: [0],
  recognises: (output) => !output.looksLikeJson && headerOf(output.text) !== undefined,
  read(output) {
    const header = headerOf(output.text);
    if (!header) {
      throw new CorpusError(
        `${output.name}: no header row names the columns "file" and "line"`,
        `Start the table with a row of these: ${findingKeys.join(', ')}.`,
      );
    }
    const { keys } = header;
    for (const [column, key] of keys.entries()) {
      const place = `${output.name}:${header.line}`;
      if (!findingKeys.includes(key)) refuseMisspelt(key, keys, place);
      else if (keys.indexOf(key) < column) throw new CorpusError(`${place}: two columns are "${key}"`, 'Remove one.');
    }
    return rowsOf(output, header).flatMap((cells, index) => {
      const repeatsHeader = keyOf(cells[keys.indexOf('line')] ?? '') === 'line';
      if (repeatsHeader || cells.every((cell) => cell.trim() === '') || isComment(cells, keys)) return [];
      const place = `${output.name}: row ${header.line + index}`;
      if (cells.slice(keys.length).some((cell) => cell.trim() !== '')) {
        throw new CorpusError(
          `${place}: it has more cells than the header`,
          `Quote values that hold "${header.delimiter}".`,
        );
      }
      const finding = tidied(Object.fromEntries(keys.map((key, column) => [key, cells[column]])));
      return [writtenFindingSchema.safeParse(finding).data ?? checked(finding, place, writtenFindingSchema)];
    });
  },
};

/** A path may start with `#` too, but then its row has a line. */
function isComment(cells: readonly string[], keys: readonly string[]): boolean {
  return cells[0]?.startsWith('#') === true && !(keys[0] === 'file' && /^\d/.test(cells[keys.indexOf('line')] ?? ''));
}

function keyOf(title: string): string {
  const folded = title.toLowerCase().replace(/[\s"'_.-]/g, '');
  return synonyms.get(folded) ?? folded;
}

function headerOf(text: string): Header | undefined {
  let line = 0;
  for (const { 1: row = '', index: offset } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (++line > titleRowsAtMost) break;
    for (const delimiter of delimiters) {
      const keys = row.slice(0, 4096).split(delimiter).map(keyOf);
      if (keys.includes('file') && keys.includes('line')) return { delimiter, keys, line, offset };
    }
  }
  return undefined;
}

function rowsOf({ name, text }: Output, { delimiter, offset }: Header): string[][] {
  try {
    return parse(text.slice(offset), {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
    });
  } catch (cause) {
    throw new CorpusError(`${name}: not CSV: ${messageOf(cause)}`, 'Check its quotes.', { cause });
  }
}
