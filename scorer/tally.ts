import { groupBy } from '../corpus/model/canonical.js';
import type { Change } from '../corpus/model/change.js';
import type { ChangeKind, FindingRung, Severity } from '../corpus/model/vocabulary.js';
import type { JudgedCase } from './judged-case.js';
import type { Site } from './match/anchors.js';
import type { Batch } from './match/batches.js';
import type { Counts } from './score-format.js';

export type Sums = Counts & { found: number };

/** The counts of one case that share a rung, a kind and a severity. Every split is a sum of these. */
export interface Cell extends Sums {
  readonly repository: string;
  readonly rung: FindingRung;
  readonly kind: ChangeKind | 'unnamed';
  readonly severity: Severity;
}

/** What is counted beside the splits. */
export interface Extras {
  calls: number;
  callsFound: number;
  falseLines: number;
  visible: number;
  visibleFound: number;
  unseen: number;
  unseenFound: number;
  silent: number;
  silentFound: number;
  falseCauses: number;
  causes: number;
  causesFound: number;
  causesComplete: number;
  negatives: number;
  negativesFlagged: number;
  unknown: number;
}

export interface CaseTally {
  readonly judged: JudgedCase;
  readonly cells: readonly Cell[];
  readonly extras: Extras;
}

const noSums: Sums = { truePositives: 0, falsePositives: 0, falseNegatives: 0, duplicates: 0, unjudged: 0, found: 0 };

export function sum(cells: readonly Sums[]): Sums {
  const total = { ...noSums };
  for (const cell of cells) {
    total.truePositives += cell.truePositives;
    total.falsePositives += cell.falsePositives;
    total.falseNegatives += cell.falseNegatives;
    total.duplicates += cell.duplicates;
    total.unjudged += cell.unjudged;
    total.found += cell.found;
  }
  return total;
}

export function tallyCase(judged: JudgedCase): CaseTally {
  return { judged, cells: cellsOf(judged), extras: extrasOf(judged) };
}

/** A finding counts under the rung that it claims, and a site under the rung that it needs. */
function cellsOf({ repository, sites, found, falsePositives, duplicates, unjudged }: JudgedCase): Cell[] {
  const cells: Cell[] = [];
  const at = (rung: FindingRung, { kind, severity }: Pick<Cell, 'kind' | 'severity'>): Cell => {
    const known = cells.find((cell) => cell.kind === kind && cell.rung === rung && cell.severity === severity);
    const cell = known ?? { repository, rung, kind, severity, ...noSums };
    if (!known) cells.push(cell);
    return cell;
  };
  for (const site of sites) {
    const claim = found.get(site);
    at(site.label.rung, site.change)[claim ? 'found' : 'falseNegatives']++;
    if (claim) at(claim.rung, site.change).truePositives++;
  }
  for (const { claim, lines } of falsePositives) at(claim.rung, claim).falsePositives += lines.length;
  for (const { claim, site, count } of duplicates) at(claim.rung, site.change).duplicates += count;
  for (const { claim, lines } of unjudged) at(claim.rung, claim).unjudged += lines.length;
  return cells;
}

/** By call, the sites of one SDK call are one unit, as are those of one line with no call, and false lines count once. */
function extrasOf({ sites, found, pointedAt, fellFor, falsePositives, negatives, unknown }: JudgedCase): Extras {
  const [calls, callsFound] = [new Set<string>(), new Set<string>()];
  const counts = {
    visible: 0,
    visibleFound: 0,
    unseen: 0,
    unseenFound: 0,
    silent: 0,
    silentFound: 0,
    negatives,
    unknown,
  };
  const count = (sight: 'visible' | 'unseen' | 'silent', site: Site): void => {
    counts[sight]++;
    if (found.has(site)) counts[`${sight}Found`]++;
  };
  for (const site of sites) {
    const { label } = site;
    const [call] = label.calls;
    const unit = call ? `${call.calleeLine} ${call.file}` : `${label.line} ${label.file}`;
    calls.add(unit);
    if (pointedAt.has(site)) callsFound.add(unit);
    count(label.evidence.includes('compiler') ? 'visible' : 'unseen', site);
    if (label.silent) count('silent', site);
  }
  const causes = [...groupBy(sites, ({ change }) => change).values()];

  return {
    ...counts,
    falseCauses: falseCausesOf(falsePositives, sites),
    causes: causes.length,
    causesFound: causes.filter((own) =>
      isCauseFound(own[0]?.change.kind, own.filter((site) => found.has(site)).length, own.length),
    ).length,
    causesComplete: causes.filter((own) => own.every((site) => found.has(site))).length,
    calls: calls.size,
    callsFound: callsFound.size,
    falseLines: distinctLines(falsePositives),
    negativesFlagged: fellFor.size,
  };
}

/** The sites of an unclassified change may be of many different things, so one of them can't stand for the rest. */
export const isCauseFound = (kind: ChangeKind | undefined, found: number, sites: number): boolean =>
  kind === 'unclassified' ? 2 * found >= sites : found > 0;

/** A change that breaks nothing here is one false cause, on however many lines. Any other false line is one. */
function falseCausesOf(falsePositives: JudgedCase['falsePositives'], sites: readonly Site[]): number {
  const causes = new Set(sites.map(({ change }) => change));
  const harmless = new Set<Change>();
  const others = falsePositives.filter(({ claim: { named = [] } }) => {
    const [only, another] = named;
    if (!only || another || causes.has(only)) return true;
    harmless.add(only);
    return false;
  });
  return harmless.size + distinctLines(others);
}

function distinctLines(batches: readonly Batch[]): number {
  const byFile = new Map<string, Set<number>>();
  for (const { file, lines } of batches) {
    const seen = byFile.get(file) ?? new Set();
    byFile.set(file, seen);
    for (const line of lines) seen.add(line);
  }
  return [...byFile.values()].reduce((total, { size }) => total + size, 0);
}
