import { compareText } from '../../../corpus/model/canonical.js';
import { origins } from '../../../corpus/model/vocabulary.js';
import type { Breakdown, Headline, Score } from '../../score-format.js';
import { disputeBlocks } from '../disputes.js';
import { type Cell, row } from '../document.js';
import { countCells, countHeader, headlineCells, headlineHeader, originTitle } from '../score-table.js';
import { blocksMarkup, cellMarkup, headerRow, html, type Markup, tableMarkup } from './markup.js';
import { swatch } from './plots.js';

interface Entrant {
  readonly score: Score;
  readonly series: number;
}

/** The packages that the page can be narrowed to. A score of release 0.2 doesn't tell them apart. */
export function packagesOf(scores: readonly Score[]): string[] {
  return [...new Set(scores.flatMap(({ byPackage = {} }) => Object.keys(byPackage)))].sort(compareText);
}

/** The rates to quote: a table for all packages and one for each, of which the page's script shows one. */
export function headline(entrants: readonly Entrant[]): Markup {
  const scores = entrants.map(({ score }) => score);
  const tables = packagesOf(scores).map(
    (name) =>
      html`<div data-package="${name}" hidden>${ratesTable(`Rates on ${name}`, entrants, ({ byPackage }) => byPackage?.[name])}</div>`,
  );
  const { total = 0, byReason = {} } = scores[0]?.excluded.repositories ?? {};
  const reasons = Object.entries(byReason).map(([reason, count]) => `${count} ${reason}`);
  return html`<section class="lead"><div data-package="">${ratesTable('Rates', entrants, (all) => all)}</div>${tables}
<p class="none">Excluded repositories, of all packages: ${total}${total > 0 && ` (${reasons.join(', ')})`}.</p>
${scores.map((score) => blocksMarkup(`Disputes of ${score.detector.name}`, disputeBlocks(score)))}</section>`;
}

function ratesTable(
  name: string,
  entrants: readonly Entrant[],
  pick: (all: Breakdown) => Headline | undefined,
): Markup {
  const header = ['', ...headlineHeader, ...countHeader];
  const cellsOf = (rates: Headline): Cell[] => [...headlineCells(rates), ...countCells(rates)];
  const groups = origins.map((origin) => ({
    origin,
    rows: entrants.flatMap(({ score: { detector, byOrigin }, series }) => {
      const rates = byOrigin[origin] && pick(byOrigin[origin]);
      return rates ? { title: html`${swatch(series)} ${detector.name}`, cells: cellsOf(rates) } : [];
    }),
  }));
  const bodies = groups.map(
    ({ origin, rows }) =>
      rows.length > 0 &&
      html`<tbody><tr class="group"><th scope="rowgroup" colspan="${header.length}">${originTitle(origin)}</th></tr>
${rows.map(({ title, cells }) => html`<tr><th scope="row">${title}</th>${cells.map(cellMarkup)}</tr>`)}</tbody>`,
  );
  const samples = groups.flatMap(({ rows }) => rows.map(({ cells }) => row('', ...cells)));
  return tableMarkup(name, headerRow(header, samples), bodies);
}
