// Holds an audit's lists of breaks against a manifest's labels.
import { judge } from '../../dist/scorer/match/judge.js';
import { caseOf } from '../../dist/src/manifest/load.js';
import { isBreak } from './real-sites.js';

const linesIn = (batches) => batches.flatMap(({ file, lines }) => lines.map((line) => ({ file, line })));

/** Scores a list of breaks as if a detector had found them. `unlisted` has the labelled breaks that it doesn't meet. */
export function scoreList(each, breaks) {
  const findings = breaks.map(({ file, line }) => ({ case: each.id, file, line }));
  const { sites, found, pointedAt, falsePositives, unjudged } = judge(each, findings, new Map());
  const labelled = sites.filter((site) => site.label.verdict === 'affected' && isBreak(site));
  return {
    found: found.size,
    falsePositives: linesIn(falsePositives),
    unjudged: linesIn(unjudged),
    labelled,
    unlisted: labelled.filter((site) => !pointedAt.has(site)),
  };
}

/** An audit has, for each case, the `breaks` that were listed blind, and a `review` of the labels that they don't meet. */
export function tally(manifest, audit) {
  const counts = audit.map(({ case: id, breaks, review }) => {
    const { found, falsePositives, unjudged, labelled, unlisted } = scoreList(caseOf(manifest, id), breaks);
    const verdicts = unlisted.map(({ label: { file, line } }) => {
      const verdict = review.find((each) => each.file === file && each.line === line)?.verdict;
      if (!verdict) throw new Error(`the audit of case ${id} has no review of ${file}:${line}`);
      return verdict;
    });
    return {
      labels: labelled.length,
      wrong: verdicts.filter((verdict) => verdict === 'wrong').length,
      undecided: verdicts.filter((verdict) => verdict === 'undecided').length,
      listed: breaks.length,
      met: breaks.length - falsePositives.length - unjudged.length,
      found,
      judged: found + falsePositives.length,
      upgrades: 1,
      fair: Number(falsePositives.length === 0),
    };
  });
  const total = (key) => counts.reduce((sum, each) => sum + each[key], 0);
  const row = (name, part, whole) => ({ name, count: total(part), n: total(whole) });
  return [
    row('Labelled breaks that are wrong', 'wrong', 'labels'),
    row("Labelled breaks that the judge can't decide", 'undecided', 'labels'),
    row('Listed breaks that have an `affected` label', 'met', 'listed'),
    row('Precision that the list scores', 'found', 'judged'),
    row('Upgrades where no listed break scores as false', 'fair', 'upgrades'),
  ];
}
