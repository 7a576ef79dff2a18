import { append, sortBy } from '../../corpus/model/canonical.js';
import type { Finding } from '../../corpus/model/run.js';
import { findingRungs, severities } from '../../corpus/model/vocabulary.js';
import { type Claim, innerMap } from './claim.js';

/** Findings in one file that differ only in their line. A line is listed once for each finding on it. */
export interface Batch {
  readonly file: string;
  readonly claim: Claim;
  readonly lines: readonly number[];
}

/** The findings in an order that depends only on what they say, which is why input order can't move a score. */
export function batchesOf(findings: readonly Finding[], claimOf: (finding: Finding) => Claim): Batch[] {
  const byClaim = new Map<Claim, Map<string, number[]>>();
  for (const finding of findings) append(innerMap(byClaim, claimOf(finding)), finding.file, finding.line);

  const claims = sortBy(
    byClaim,
    ([{ reach }]) => reach,
    ([{ severity }]) => severities.indexOf(severity),
    ([{ rung }]) => findingRungs.indexOf(rung),
    ([{ change, rule, supporting }]) => JSON.stringify([change, rule, supporting]),
  );
  return claims.flatMap(([claim, byFile]) =>
    sortBy(byFile, ([file]) => file).map(([file, lines]) => ({ file, claim, lines: lines.sort((a, b) => a - b) })),
  );
}
