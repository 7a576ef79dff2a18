import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Label } from '../../corpus/model/label.js';
import type { Finding } from '../../corpus/model/run.js';
import { findingRungs, origins, rungs, severities, verdicts } from '../../corpus/model/vocabulary.js';
import { inconsistencyOf } from '../../scorer/consistency.js';
import { floorGate } from '../../scorer/gates/floor.js';
import { type Split, scoreSchema } from '../../scorer/score-format.js';
import { storedJson } from '../../scorer/stored-json.js';
import { affected, caseWith, changes, manifestOf, type Outcomes, scoreOf } from '../support/scoring.js';

// Few lines and files, so that sites and findings collide all the time.
const line = fc.integer({ min: 1, max: 5 });
const file = fc.constantFrom('a.ts', 'b.ts');
const change = fc.constantFrom(...changes.map(({ id }) => id));
const label = fc.record({
  change,
  file,
  line,
  verdict: fc.constantFrom('affected' as const, ...verdicts),
  rung: fc.constantFrom(...rungs),
  calls: fc.array(fc.record({ file, line, calleeLine: line }), { maxLength: 2 }),
});
const finding = fc.record(
  {
    file,
    line,
    change,
    rung: fc.constantFrom(...findingRungs),
    severity: fc.constantFrom(...severities),
    rule: fc.constantFrom('r', 's'),
  },
  { requiredKeys: ['file', 'line'] },
);
const worlds = fc
  .array(
    fc.record({
      labels: fc.array(label, { maxLength: 7 }),
      findings: fc.array(finding, { maxLength: 8 }),
      origin: fc.constantFrom(...origins),
      source: fc.constantFrom('acme/x', 'acme/y'),
      partial: fc.boolean(),
    }),
    { minLength: 1, maxLength: 3 },
  )
  .map((drawn) => {
    const cases = drawn.map(({ labels, findings: _findings, ...rest }, index) =>
      caseWith(
        `c${index}`,
        labels.map((each, column) => affected(each.line, { ...each, column: column + 1 })),
        rest,
      ),
    );
    const outcomes = Object.fromEntries(drawn.map(({ findings }, index) => [`c${index}`, findings]));
    return { manifest: manifestOf(cases), outcomes };
  });

const settings = { seed: 1, numRuns: 200 };
const sitesOf = (labels: Label[]) => labels.filter(({ verdict }) => verdict === 'affected');

it('scores perfect findings 1 and 1, on whichever anchor, named or not', () => {
  const property = fc.property(worlds, fc.infiniteStream(fc.nat()), ({ manifest }, choices) => {
    const perfect = (site: Label) => {
      const anchors = [site, ...site.calls, ...site.calls.map((call) => ({ ...call, line: call.calleeLine }))];
      const { file, line } = anchors[choices.next().value % anchors.length]!;
      return { file, line, change: choices.next().value % 2 ? site.change : undefined };
    };
    const n = manifest.cases.flatMap(({ labels }) => sitesOf(labels)).length;
    fc.pre(n > 0);
    const result = scoreOf(
      manifest,
      Object.fromEntries(manifest.cases.map(({ id, labels }) => [id, sitesOf(labels).map(perfect)])),
    );
    expect([result.precision, result.recall]).toEqual([
      { value: 1, n },
      { value: 1, n },
    ]);
    expect([result.byCall.precision.value, result.byCall.recall.value]).toEqual([1, 1]);
  });
  fc.assert(property, settings);
});

it('gives no findings a null precision and a recall of 0', () => {
  const property = fc.property(worlds, ({ manifest }) => {
    const n = manifest.cases.flatMap(({ labels }) => sitesOf(labels)).length;
    const { precision, recall } = scoreOf(manifest, Object.fromEntries(manifest.cases.map(({ id }) => [id, []])));
    expect([precision, recall]).toEqual([
      { value: null, n: 0 },
      { value: n === 0 ? null : 0, n },
    ]);
  });
  fc.assert(property, settings);
});

it('gives the same bytes in any order of findings, results and labels', () => {
  const property = fc.property(worlds, fc.infiniteStream(fc.nat()), ({ manifest, outcomes }, ranks) => {
    const shuffled = <T>(items: readonly T[]) =>
      items
        .map((item) => ({ item, rank: ranks.next().value }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item);
    const cases = manifest.cases.map((each) => ({ ...each, labels: shuffled(each.labels) }));
    const others: Outcomes = Object.fromEntries(
      shuffled(Object.entries(outcomes)).map(([id, said]) => [id, shuffled(said)]),
    );
    expect(storedJson(scoreOf({ ...manifest, cases }, others))).toBe(storedJson(scoreOf(manifest, outcomes)));
  });
  fc.assert(property, settings);
});

it('has splits that add up to the totals, and accounts for every finding and site', () => {
  const numbers = ({ counts, precision, recall }: Split) => [...Object.values(counts), precision.n, recall.n];
  const total = (splits: object) =>
    Object.values(splits)
      .map(numbers)
      .reduce((sum, each) => sum.map((value, at) => value + each[at]!), Array(7).fill(0));
  const property = fc.property(worlds, ({ manifest, outcomes }) => {
    const result = scoreOf(manifest, outcomes);
    expect(total(result.byOrigin)).toEqual(numbers(result));
    for (const whole of [result, ...Object.values(result.byOrigin)]) {
      for (const splits of [whole.byRung, whole.byKind, whole.bySeverity, whole.bySource])
        expect(total(splits)).toEqual(numbers(whole));
    }
    const { truePositives, falsePositives, falseNegatives, duplicates, unjudged } = result.counts;
    expect(truePositives + falsePositives + duplicates + unjudged).toBe(Object.values(outcomes).flat().length);
    expect(truePositives + falseNegatives).toBe(manifest.cases.flatMap(({ labels }) => sitesOf(labels)).length);
  });
  fc.assert(property, settings);
});

it('matches as many sites as an exhaustive search', () => {
  type Said = Pick<Finding, 'file' | 'line' | 'change'>;
  const meets = (said: Said, site: Label) =>
    (said.change ?? site.change) === site.change &&
    [{ ...site, calleeLine: site.line }, ...site.calls].some(
      (at) => at.file === said.file && [at.line, at.calleeLine].includes(said.line),
    );
  const most = ([first, ...rest]: Said[], sites: Label[]): number =>
    first
      ? Math.max(
          most(rest, sites),
          ...sites
            .filter((site) => meets(first, site))
            .map(
              (site) =>
                1 +
                most(
                  rest,
                  sites.filter((other) => other !== site),
                ),
            ),
        )
      : 0;
  const property = fc.property(worlds, ({ manifest, outcomes }) => {
    const expected = manifest.cases.reduce((sum, { id, labels }) => sum + most(outcomes[id]!, sitesOf(labels)), 0);
    expect(scoreOf(manifest, outcomes).counts.truePositives).toBe(expected);
  });
  fc.assert(property, { ...settings, numRuns: 500 });
});

it('reads back what it stores, and passes the floor against itself', () => {
  const property = fc.property(worlds, ({ manifest, outcomes }) => {
    const result = scoreOf(manifest, outcomes);
    const baseline = scoreSchema.parse(JSON.parse(storedJson(result)));
    expect(baseline).toEqual(result);
    expect(inconsistencyOf(baseline)).toBeUndefined();
    expect(floorGate(result, { baseline, failOnRecall: true })).toMatchObject({ passed: true });
  });
  fc.assert(property, { ...settings, numRuns: 50 });
});
