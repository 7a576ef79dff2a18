import { CsvError, parse } from 'csv-parse/sync';
import { CorpusError } from './errors.js';

const delimiters = [',', ';', '\t', '|'];
const headerSearchLength = 65_536;

export interface CsvHeader {
  readonly delimiter: string;
  /** Its line, and the offset at which that starts. */
  readonly line: number;
  readonly offset: number;
}

/** The first line whose titles `isHeader` accepts. A title, a comment or Excel's `sep=;` may come before it. */
export function findCsvHeader(text: string, isHeader: (titles: string[]) => boolean): CsvHeader | undefined {
  let line = 0;
  for (const { 1: row = '', index: offset } of text
    .slice(0, headerSearchLength)
    .matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
    if (/^\s*#(?![,;\t|])/.test(row)) continue;
    const delimiter = delimiters.find((each) => isHeader(row.replaceAll('"', '').split(each)));
    if (delimiter) return { delimiter, line, offset };
  }
  return undefined;
}

/** Gives the trimmed cells of the header and of each later row that holds something, with the line on which it starts. */
export function eachCsvRow(
  text: string,
  file: string,
  { delimiter, offset, line: first }: CsvHeader,
  onRow: (cells: string[], line: number) => void,
): void {
  let line = first;
  const onRecord = (written: string[]): null => {
    const cells = written.map((cell) => cell.trim());
    if (cells.some((cell) => cell !== '')) onRow(cells, line);
    // The parser's own count takes a CRLF inside quotes for two lines.
    line += written.reduce((lines, cell) => lines + (cell.includes('\n') ? cell.split('\n').length - 1 : 0), 1);
    return null;
  };
  try {
    const lenient = { relax_column_count: true, relax_quotes: true, trim: true };
    parse(text.slice(offset), { ...lenient, delimiter, record_delimiter: ['\r\n', '\n', '\r'], on_record: onRecord });
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    const why = cause.message.split(':')[0];
    throw new CorpusError(`${file}:${line}: not valid CSV: ${why}`, 'Mend the quotes there.', { cause });
  }
}
