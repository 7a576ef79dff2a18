// Figures as the data sheet writes them.
import { formatRatio } from '../dist/corpus/model/rate.js';

export const number = (value) => (typeof value === 'number' ? String(value).replace(/\B(?=(\d{3})+$)/g, ',') : value);
export const percent = (share) => `${(100 * share).toFixed(1)}%`;
/** A rate, followed by the count that it is over. */
export const rated = (rate) => (rate?.n ? `${formatRatio(rate.value)} (${number(rate.n)})` : 'n/a');

/** Aligned as the formatter would, so that neither undoes the other. */
export function table(header, rows) {
  const cells = [header, ...rows].map((row) => row.map(number));
  const widths = header.map((_, column) => Math.max(3, ...cells.map((row) => row[column].length)));
  const [first, ...rest] = cells.map((row) => row.map((cell, column) => cell.padEnd(widths[column])));
  return [first, widths.map((width) => '-'.repeat(width)), ...rest].map((row) => `| ${row.join(' | ')} |`).join('\n');
}
