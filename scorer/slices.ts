import { type Rate, rate } from '../corpus/model/rate.js';
import { isSynthetic, type Origin, origins } from '../corpus/model/vocabulary.js';
import type { Breakdown, Headline, Score, Split } from './score-format.js';

type Axis = 'severity' | 'rung' | 'kind' | 'package' | 'source' | 'headline' | 'cause' | 'view';

/** A baseline keeps two axes, and release 0.2 knew five. */
export function axesOf({ abridged, byCause }: Score): readonly Axis[] {
  if (abridged) return ['severity', 'rung'];
  return [
    'severity',
    'rung',
    'kind',
    'source',
    'view',
    ...(byCause ? (['package', 'headline', 'cause'] as const) : []),
  ];
}

export interface Rates {
  readonly precision?: Rate;
  readonly recall?: Rate;
  readonly intervals?: Partial<Split['intervals']>;
}

/** One row of a breakdown. A `headline`, a `cause` or a `view` counts the whole another way, and has only its rates. */
export interface Slice extends Rates, Partial<Pick<Split, 'counts' | 'found'>> {
  readonly axis: Axis;
  readonly key: string;
  /** `rung static`, `by call`. */
  readonly name: string;
}

/** The order of a table that sets detectors side by side. */
export const realFirst = [...origins.filter((origin) => !isSynthetic(origin)), ...origins.filter(isSynthetic)];

export function originsOf({ byOrigin }: Pick<Score, 'byOrigin'>): [Origin, Breakdown][] {
  return origins.flatMap((origin): [Origin, Breakdown][] => (byOrigin[origin] ? [[origin, byOrigin[origin]]] : []));
}

/** Over nothing in a score of release 0.2, as on labels that don't say which sites are silent. */
export const silentRates = ({ silentSites }: Headline): Rates & { readonly recall: Rate } =>
  silentSites ?? { recall: rate(0, 0) };

/** Breaking sites first. They get rungs of their own only where other severities would blur them. */
export function slicesOf(breakdown: Breakdown): Slice[] {
  const { bySeverity, byRung, byKind, byPackage = {}, bySource, byCall, byCause, silentSites, byCompiler } = breakdown;
  const along = (axis: Axis, splits: Partial<Record<string, Split>>, prefix = ''): Slice[] =>
    Object.entries(splits).flatMap(([key, split]) =>
      split ? { ...split, axis, key: prefix + key, name: `${prefix}${axis} ${key}` } : [],
    );
  const view = (name: string, rates: Rates, axis: Axis = 'view'): Slice => ({ ...rates, axis, key: name, name });
  const isMixed = Object.keys(bySeverity).length > 1;
  return [
    ...along('severity', bySeverity),
    ...along('rung', (isMixed && bySeverity.breaking?.byRung) || {}, 'breaking, '),
    ...along('rung', byRung),
    ...(silentSites ? [view('silent sites', silentSites, 'headline')] : []),
    ...(byCause
      ? [
          view('by cause', byCause, 'headline'),
          view(
            'by cause, every site',
            { recall: byCause.complete, intervals: { recall: byCause.intervals.complete } },
            'cause',
          ),
        ]
      : []),
    view('seen by the compiler', { recall: byCompiler.visible, intervals: { recall: byCompiler.intervals.visible } }),
    view('not seen by the compiler', { recall: byCompiler.silent, intervals: { recall: byCompiler.intervals.silent } }),
    view('by call', byCall),
    ...along('kind', byKind),
    ...along('package', Object.keys(byPackage).length > 1 ? byPackage : {}),
    ...along('source', bySource),
  ];
}

/** Every rate of a score, by a name that means the same in any other score. */
export function ratesOf(score: Score): Map<string, Rates & Partial<Pick<Slice, 'axis'>>> {
  const rates = new Map<string, Rates>();
  for (const [origin, breakdown] of originsOf(score)) {
    rates.set(origin, breakdown);
    for (const slice of slicesOf(breakdown)) rates.set(`${origin}, ${slice.name}`, slice);
  }
  return rates.set('all origins', score);
}
