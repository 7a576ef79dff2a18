import { compareText, groupBy, sortBy } from '../corpus/model/canonical.js';
import type { Manifest } from '../corpus/model/manifest.js';
import type { CaseStatus } from '../corpus/model/run.js';
import { type JudgedCase, repositoryOf } from './judged-case.js';
import type { Score, Tally } from './score-format.js';

/** What a score is over, and all that it leaves out. */
export function coverageOf(
  manifest: Manifest,
  cases: readonly JudgedCase[],
): Pick<Score, 'cases' | 'excluded' | 'corpus'> {
  const { name, sources } = manifest;
  const withStatus = (status: CaseStatus): number => cases.filter((judged) => judged.status === status).length;
  const fixtures = sources.filter(({ pin }) => pin.kind === 'fixture');
  return {
    cases: {
      total: cases.length,
      byStatus: {
        scored: withStatus('scored'),
        crashed: withStatus('crashed'),
        'timed-out': withStatus('timed-out'),
        unreadable: withStatus('unreadable'),
        'not-run': withStatus('not-run'),
        excluded: withStatus('excluded'),
      },
      unscored: cases
        .filter(({ status }) => status !== 'scored')
        .map(({ subject, source, status, cause }) => ({ case: subject.id, source: source.name, status, cause })),
    },
    excluded: {
      ...leftOutOf(manifest),
      cases: tallyOf(cases.filter(({ status }) => status === 'excluded').map(() => ({ reason: 'source-unavailable' }))),
    },
    corpus: {
      name,
      repositories: new Set(sources.map(repositoryOf)).size - new Set(fixtures.map(repositoryOf)).size,
      fixtures: new Set(fixtures.map(repositoryOf)).size,
      packages: distinct(sources.map(({ sdk }) => sdk.name)),
      partialCases: cases.filter(({ subject }) => subject.partial).length,
      credits: distinct(cases.flatMap(({ subject }) => subject.credit ?? [])),
    },
  };
}

/** What `freeze` left out, by reason. */
export function leftOutOf({ sources, exclusions }: Manifest): Record<'repositories' | 'pairs' | 'files', Tally> {
  return {
    repositories: tallyOf(exclusions.filter(({ scope }) => scope === 'repository')),
    pairs: tallyOf(exclusions.filter(({ scope }) => scope === 'pairs')),
    files: tallyOf(sources.flatMap(({ omitted }) => omitted)),
  };
}

const distinct = (names: readonly string[]): string[] => [...new Set(names)].sort(compareText);

function tallyOf(entries: readonly { readonly reason: string; readonly count?: number }[]): Tally {
  const total = (own: typeof entries): number => own.reduce((all, { count = 1 }) => all + count, 0);
  const reasons = sortBy(
    groupBy(entries, ({ reason }) => reason),
    ([reason]) => reason,
  );
  return { total: total(entries), byReason: Object.fromEntries(reasons.map(([reason, own]) => [reason, total(own)])) };
}
