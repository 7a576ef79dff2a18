import type { Manifest } from '../corpus/model/manifest.js';
import type { CaseResult, DetectorFacts, Run } from '../corpus/model/run.js';
import { coverageOf } from './coverage.js';
import { judgeCases } from './judged-case.js';
import { falseLinesOf, missesOf } from './mistakes.js';
import { realEvidence } from './real-evidence.js';
import { overRepeats } from './repeats.js';
import { type Score, scoreVersion } from './score-format.js';
import { splitsOf } from './splits.js';
import { tallyCase } from './tally.js';

/** Scores a run on the manifest that it was made on, or on the one case of it that `onlyCase` names. */
export function score(manifest: Manifest, run: Run, onlyCase?: string): Score {
  if (run.manifest !== manifest.digest) {
    throw new RangeError(`the run is of manifest ${run.manifest}, not ${manifest.digest}`);
  }
  const ids = new Set(manifest.cases.map(({ id }) => id));
  const stranger = [...run.repeats.flat().map((result) => result.case), onlyCase].find((id) => id && !ids.has(id));
  if (stranger) throw new RangeError(`the manifest has no case ${stranger}`);

  const scope = onlyCase ? { ...manifest, cases: manifest.cases.filter(({ id }) => id === onlyCase) } : manifest;
  const scores = run.repeats.map((results) => scoreRepeat(scope, run.detector, results, onlyCase));
  return scores.length === 1 && scores[0] ? scores[0] : overRepeats(scores);
}

function scoreRepeat(
  manifest: Manifest,
  { name, rules, minimumSites }: DetectorFacts,
  results: readonly CaseResult[],
  onlyCase: string | undefined,
): Score {
  const cases = judgeCases(manifest, results, rules);
  const counted = cases.filter(({ status }) => status !== 'excluded');
  return {
    format: 'corpus-score',
    version: scoreVersion,
    manifest: manifest.digest,
    detector: { name, rules, minimumSites },
    onlyCase,
    ...splitsOf(counted.map(tallyCase), manifest.seed),
    ...coverageOf(manifest, cases),
    real: realEvidence(cases, rules),
    misses: counted.flatMap(missesOf),
    falsePositives: counted.flatMap((judged) => falseLinesOf(judged, judged.falsePositives)),
  };
}
