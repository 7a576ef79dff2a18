import { formatRate, type Rate } from '../../../corpus/model/rate.js';
import type { Split } from '../../score-format.js';
import { html, type Markup } from './markup.js';

/** Shapes differ as well as colours, so that a detector can be told apart without either. */
const shapes = [
  'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
  'M-4.5-4.5h9v9h-9z',
  'M0-6 6 0 0 6-6 0z',
  'M0-6 6 5H-6z',
  'M0 6 6-5H-6z',
];
const colours = 6;

const seriesClass = (series: number): string => `series-${series % colours}`;
const shapeOf = (series: number): string | undefined => shapes[series % shapes.length];

export function swatch(series: number): Markup {
  return html`<svg class="swatch ${seriesClass(series)}" viewBox="-7 -7 14 14" aria-hidden="true"><path class="mark" d="${shapeOf(series)}"/></svg>`;
}

const ticks = [0, 0.25, 0.5, 0.75, 1];
const [left, right, top] = [50, 366, 24];
const round = (position: number): number => Math.round(position * 10) / 10;
const across = (share: number): number => round(left + share * (right - left));
const shorten = (text: string, most: number): string => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

function levels(up: (share: number) => number, shares: readonly number[]): Markup[] {
  return shares.map(
    (share) =>
      html`<path class="grid" d="M${left} ${up(share)}H${right}"/><text x="${left - 9}" y="${up(share) + 4}" text-anchor="end">${share}</text>`,
  );
}

export interface Point {
  readonly name: string;
  readonly series: number;
  readonly split: Split;
}

export function precisionRecallPlot(title: string, points: readonly Point[]): Markup {
  const bottom = 290;
  const up = (share: number): number => round(bottom - share * (bottom - top));
  const drawn = points.flatMap(({ split: { precision, recall, intervals }, ...point }) => {
    if (precision.value === null || recall.value === null) return [];
    const says = `${point.name}: precision ${formatRate(precision)}, recall ${formatRate(recall)}`;
    return { ...point, says, intervals, x: across(recall.value), y: up(precision.value) };
  });
  const taken = drawn.map(({ x, y }): Box => ({ x: x - 6, y: y - 6, width: 12 }));

  const marks = drawn.map(({ name, series, says, intervals: { precision, recall }, x, y }) => {
    const label = shorten(name, 20);
    const box = freeBox(x, y, label.length * 7, taken, bottom);
    taken.push(box);
    return html`<g class="${seriesClass(series)}"><title>${says}</title>
${recall.low !== null && recall.high !== null && html`<path class="interval" d="M${across(recall.low)} ${y - 3}v6m0-3H${across(recall.high)}m0-3v6"/>`}
${precision.low !== null && precision.high !== null && html`<path class="interval" d="M${x - 3} ${up(precision.low)}h6m-3 0V${up(precision.high)}m-3 0h6"/>`}
<path class="mark" transform="translate(${x} ${y})" d="${shapeOf(series)}"/>
<text class="name" x="${box.x < x ? box.x + box.width : box.x}" y="${box.y + 10}" text-anchor="${box.x < x ? 'end' : 'start'}">${label}</text></g>`;
  });
  const absent = points.filter(({ series }) => !drawn.some((point) => point.series === series)).map(({ name }) => name);
  return html`<figure><svg class="plot" viewBox="0 0 384 330" role="img" aria-label="${title}. ${drawn.map(({ says }) => says).join('. ')}">
${levels(up, ticks)}
${ticks.map((share) => html`<path class="grid" d="M${across(share)} ${top}V${bottom}"/><text x="${across(share)}" y="${bottom + 18}" text-anchor="middle">${share}</text>`)}
<text x="${across(0.5)}" y="${bottom + 36}" text-anchor="middle">recall</text>
<text transform="translate(11 ${up(0.5)}) rotate(-90)" text-anchor="middle">precision</text>
${marks}</svg>${absent.length > 0 && html`<figcaption>Not drawn, since a rate is n/a: ${absent.join(', ')}</figcaption>`}</figure>`;
}

/** One line of text high. */
interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** The nearest place for a point's name that is inside the plot and covers nothing. */
function freeBox(x: number, y: number, width: number, taken: readonly Box[], bottom: number): Box {
  const places = [-19, 7, 21, -33, 35, -47, 49, 63].flatMap((down) =>
    [x + 8, x - 8 - width].map((start) => ({ x: start, y: y + down, width })),
  );
  const inside = places.filter(
    (box) => box.x >= left && box.x + width <= right + 14 && box.y >= 0 && box.y + 12 <= bottom,
  );
  const covers = (box: Box, other: Box): boolean =>
    box.x < other.x + other.width && other.x < box.x + box.width && Math.abs(box.y - other.y) < 13;
  return inside.find((box) => !taken.some((other) => covers(box, other))) ?? inside[0] ?? { x, y, width };
}

interface TrendStep {
  readonly label: string;
  readonly precision?: Rate;
  readonly recall?: Rate;
}

/** A rate over nothing leaves a gap in its line. */
export function trendPlot(title: string, series: number, steps: readonly TrendStep[]): Markup {
  const bottom = 124;
  const up = (share: number): number => round(bottom - share * (bottom - 10));
  const lines = (['precision', 'recall'] as const).map((axis) => {
    const points = steps.map(({ label, [axis]: rate }, index) => {
      if (!rate || rate.value === null) return undefined;
      const x = across(steps.length > 1 ? index / (steps.length - 1) : 0.5);
      return { x, y: up(rate.value), says: `${label}: ${axis} ${formatRate(rate)}` };
    });
    const path = points.map((point, index) => (point ? `${points[index - 1] ? 'L' : 'M'}${point.x} ${point.y}` : ''));
    const dots = points.map(
      (point) =>
        point &&
        html`<circle class="dot ${axis}" cx="${point.x}" cy="${point.y}" r="${steps.length > 40 ? 1.5 : 3}"><title>${point.says}</title></circle>`,
    );
    return html`<path class="line ${axis}" d="${path.join('')}"/>${dots}`;
  });
  const [first, last] = [steps[0], steps.length > 1 ? steps.at(-1) : undefined].map((step) =>
    shorten(step?.label ?? '', 20),
  );
  return html`<figure><figcaption>${swatch(series)} ${title}</figcaption>
<svg class="plot ${seriesClass(series)}" viewBox="0 0 384 150" role="img" aria-label="Trend of ${title}">${levels(up, [0, 0.5, 1])}${lines}
<text x="${left}" y="${bottom + 20}">${first}</text><text x="${right}" y="${bottom + 20}" text-anchor="end">${last}</text></svg></figure>`;
}
