import { inert } from './inert.js';

export type Cell = string | number;

/** Aligned plain-text columns. A column of numbers is set to the right. */
export function textTable(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const lines = [header, ...rows].map((row) => row.map((cell) => inert(String(cell))));
  const columns = header.map((_title, column) => ({
    width: lines.reduce((widest, line) => Math.max(widest, line[column]?.length ?? 0), 0),
    numeric: rows.some((row) => typeof row[column] === 'number'),
  }));
  const render = (line: string[]): string =>
    columns
      .map(({ width, numeric }, column) => (line[column] ?? '')[numeric ? 'padStart' : 'padEnd'](width))
      .join('  ')
      .trimEnd();
  return lines.map(render).join('\n');
}
