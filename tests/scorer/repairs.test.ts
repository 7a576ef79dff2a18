import { describe, expect, it } from 'vitest';
import type { RepairVerdict } from '../../corpus/model/repair.js';
import { floorGate } from '../../scorer/gates/floor.js';
import { verifiedGate } from '../../scorer/gates/verified.js';
import { isRefusal } from '../../scorer/refusal.js';
import { score } from '../../scorer/score.js';
import { affected, caseWith, manifestOf, runOf, upTo } from '../support/scoring.js';

const lines = upTo(3);
const sites = lines.map((line) => affected(line));
const manifest = manifestOf(['a', 'b'].map((id) => caseWith(id, sites, { origin: 'release' })));

/** Every site is edited, so only the verdicts differ: those given are the first case's, and the rest are repaired. */
function scored(verdicts: RepairVerdict[], newErrors = 0) {
  const run = runOf(manifest, [{ a: lines, b: lines }]);
  const repairOf = (own: RepairVerdict[], errors: number) => ({
    sites: lines.map((line) => ({
      ...{ file: 'a.ts', line, column: 1, change: 'amount', element: 'Charge.amount' },
      ...{ verdict: own[line - 1] ?? 'repaired', reason: 'Why.' },
    })),
    ...{ newErrors: errors, errors: [], leftOut: 0, usesShippedGuides: false },
  });
  const repeats = run.repeats.map((results) =>
    results.map((own) => ({ ...own, repair: own.case === 'a' ? repairOf(verdicts, newErrors) : repairOf([], 0) })),
  );
  return score(manifest, { ...run, repeats });
}

it('sums the verdicts', () => {
  expect(scored(['silenced', 'unjudged']).repairs).toMatchObject({
    repaired: { value: 4 / 6, n: 6 },
    repairedByCause: { value: 1 / 2, n: 2 },
    silenced: { value: 1 / 6, n: 6 },
    passed: { value: 1 / 2, n: 2 },
    byVerdict: { repaired: 4, silenced: 1, unjudged: 1, deleted: 0 },
  });
});

it.each<[string, RepairVerdict[], number]>([
  ['passed', [], 0],
  ['open', ['unjudged'], 0],
  ['failed', ['unjudged', 'deleted'], 0],
  ['failed', [], 1],
])('calls a case %s with %j and %i new errors', (result, verdicts, newErrors) => {
  expect(scored(verdicts, newErrors).repairs?.cases[0]?.result).toBe(result);
});

describe('the gates', () => {
  it.each<[RepairVerdict[], RepairVerdict[], string[]]>([
    [['wrong'], [], []],
    [[], ['wrong'], ['repairs-fell']],
    [['broken'], ['silenced'], ['silenced-rose']],
    [[], ['silenced'], ['repairs-fell', 'silenced-rose']],
  ])('the floor, from %j to %j, fails %j', (before, after, criteria) => {
    const verdict = floorGate(scored(after), { baseline: scored(before) });
    expect(isRefusal(verdict) ? verdict : verdict.failures.map(({ criterion }) => criterion)).toEqual(criteria);
  });

  const relabelled = (own, origin) => {
    const [first, ...rest] = own.repairs.cases;
    return { ...own, repairs: { ...own.repairs, cases: [{ ...first, origin }, ...rest] } };
  };
  const withoutRepairs = { ...scored([]), repairs: undefined };

  it('holds each origin to its own floor, and names the sites that fell', () => {
    const [baseline, after] = [[], ['wrong']].map((verdicts) => relabelled(scored(verdicts), 'contract'));
    expect(floorGate(after, { baseline }).failures.map(({ message }) => message)).toEqual([
      'contract: repaired sites fell from 3 to 2 of 3: a.ts:1 of case a is wrong',
    ]);
  });

  it('fails a tool that stops repairing, and warns if the baseline has no repairs', () => {
    expect(floorGate(withoutRepairs, { baseline: scored([]) }).failures).toMatchObject([{ criterion: 'repairs-fell' }]);
    expect(floorGate(scored([]), { baseline: withoutRepairs })).toMatchObject({
      passed: true,
      warnings: [{ criterion: 'no-floor' }],
    });
  });

  it('leaves out a case that the baseline did not score', () => {
    const before = scored([]);
    const baseline = { ...before, cases: { ...before.cases, unscored: [{ case: 'a', status: 'crashed' }] } };
    expect(floorGate(scored(['silenced']), { baseline }).failures).toEqual([]);
  });

  it('verifies a tool that edits only if its edits are repairs', () => {
    expect(verifiedGate(scored([]), {})).toMatchObject({ passed: true });
    expect(verifiedGate(scored(['wrong']), {})).toMatchObject({
      passed: false,
      reasons: [expect.stringContaining('edited and not repaired: 1')],
    });
  });
});
