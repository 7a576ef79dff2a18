import { describe, expect, it } from 'vitest';
import type { Label } from '../../corpus/model/label.js';
import { bootstrap } from '../../scorer/bootstrap.js';
import { score } from '../../scorer/score.js';
import { select } from '../../src/manifest/select.js';
import {
  affected,
  caseWith,
  inCall,
  manifestOf,
  runOf,
  scoreOf,
  unaffected,
  unknown,
  upTo,
} from '../support/scoring.js';

describe('a score', () => {
  const manifest = manifestOf(
    [
      caseWith('a', [
        affected(1, { evidence: ['symbol', 'compiler'] }),
        affected(2, { rung: 'resolved' }),
        unaffected(3),
        unknown(4),
      ]),
      caseWith('b', [affected(1, { change: 'old' }), affected(2, { change: 'coupon' })], { origin: 'release' }),
    ],
    {
      exclusions: [
        { scope: 'repository', source: 'acme/gone', reason: 'repository-missing' },
        { scope: 'pairs', source: 'acme/a', origin: 'contract', reason: 'over-budget', count: 4 },
        { scope: 'pairs', source: 'acme/b', origin: 'contract', reason: 'over-budget', count: 3 },
      ],
    },
  );
  const result = scoreOf(manifest, { a: [{ line: 2, rung: 'static' }, { line: 3, rung: 'static' }, 4], b: [1] });

  it('has the keys that scripts rely on', () => {
    expect(result).toMatchObject({
      manifest: 'sha256:test',
      precision: { value: 2 / 3, n: 3 },
      recall: { value: 0.5, n: 4 },
      counts: { truePositives: 2, falsePositives: 1, falseNegatives: 2, duplicates: 0, unjudged: 1 },
      byOrigin: { contract: { precision: { value: 0.5, n: 2 } }, release: { precision: { value: 1, n: 1 } } },
      byKind: { 'request-property-removed': { precision: { value: null, n: 0 }, recall: { value: 0, n: 1 } } },
      bySeverity: { breaking: { recall: { value: 1 / 3, n: 3 } }, deprecated: { recall: { value: 1, n: 1 } } },
      bySource: { 'acme/b': { recall: { value: 0.5, n: 2 } } },
      excluded: {
        repositories: { total: 1, byReason: { 'repository-missing': 1 } },
        pairs: { total: 7, byReason: { 'over-budget': 7 } },
      },
      negatives: { total: 1, flagged: 1 },
      unknownSites: 1,
    });
  });

  it('splits precision by the rung claimed, and recall by the rung needed', () => {
    expect(result.byOrigin.contract?.byRung).toMatchObject({
      static: { precision: { value: 0.5, n: 2 }, recall: { value: 0, n: 1 } },
      resolved: { precision: { value: null, n: 0 }, recall: { value: 1, n: 1 } },
    });
  });

  it('splits recall by whether the compiler sees the site', () => {
    expect(result.byCompiler).toMatchObject({ visible: { value: 0, n: 1 }, silent: { value: 2 / 3, n: 3 } });
  });

  it.each(['crashed', 'timed-out', 'unreadable', 'not-run'] as const)(
    'counts the sites of a %s case as misses',
    (status) => {
      const { recall, cases } = scoreOf(manifest, status === 'not-run' ? { a: [1, 2] } : { a: [1, 2], b: status });
      expect(recall).toEqual({ value: 0.5, n: 4 });
      expect(cases.unscored).toMatchObject([{ case: 'b', status }]);
    },
  );

  it('leaves out, and counts, a case whose source could not be had', () => {
    const { recall, excluded } = scoreOf(manifest, { a: [1, 2], b: 'excluded' });
    expect([recall, excluded.cases.total]).toEqual([{ value: 1, n: 2 }, 1]);
  });

  it('can be limited to one case', () => {
    expect(score(select(manifest, { case: ['b'] }), runOf(manifest, [{ a: [1], b: [1] }]))).toMatchObject({
      onlyCase: 'b',
      recall: { n: 2 },
      cases: { total: 1 },
    });
  });

  it('refuses a run of another manifest, or of a case that is not there', () => {
    expect(() => score({ ...manifest, digest: 'sha256:other' }, runOf(manifest, [{}]))).toThrow(/not sha256:other/);
    expect(() => scoreOf(manifest, { z: [] })).toThrow(/no case z/);
  });
});

it('gives full recall by call to a tool that reports each call once', () => {
  const labels = [affected(3, inCall(2)), affected(4, { ...inCall(2), change: 'coupon' }), affected(9, inCall(8))];
  const { recall, byCall } = scoreOf(manifestOf([caseWith('a', labels)]), { a: [2, 8, 20, 20] });
  expect(recall).toEqual({ value: 2 / 3, n: 3 });
  expect(byCall).toMatchObject({ precision: { value: 2 / 3, n: 3 }, recall: { value: 1, n: 2 } });
});

it('scores flagging every line poorly', () => {
  const { precision } = scoreOf(manifestOf([caseWith('a', [affected(3), affected(50)])]), { a: upTo(100) });
  expect(precision).toEqual({ value: 0.02, n: 100 });
});

describe('an interval', () => {
  const shares = (...parts: number[]) => parts.map((part) => ({ part, n: 100 }));

  it('is not given for too few repositories, however many sites they hold', () => {
    expect(bootstrap([...shares(10, 20, 30, 40), { part: 0, n: 0 }], 1)).toEqual({
      low: null,
      high: null,
      repositories: 4,
    });
  });

  it('resamples repositories, not sites', () => {
    // Ten fair coins: the binomial's 2.5% and 97.5% points are 2 and 8. Over 1,000 sites it would be 0.47 to 0.53.
    expect(bootstrap(shares(0, 0, 0, 0, 0, 100, 100, 100, 100, 100), 1)).toEqual({
      low: 0.2,
      high: 0.8,
      repositories: 10,
    });
  });

  it('depends on the seed, and not on the order', () => {
    const sample = shares(3, 17, 29, 41, 59, 73, 97);
    expect(bootstrap(sample.toReversed(), 1)).toEqual(bootstrap(sample, 1));
    expect(bootstrap(sample, 2)).not.toEqual(bootstrap(sample, 1));
  });

  it('is given by call and by what the compiler sees too', () => {
    const cases = upTo(10).map((index) => caseWith(`c${index}`, [affected(1)]));
    const { byCall, byCompiler } = scoreOf(manifestOf(cases), { c1: [1], c2: [1], c3: [1], c4: [1], c5: [1] });
    const coins = { low: 0.2, high: 0.8, repositories: 10 };
    expect([byCall.intervals.recall, byCompiler.intervals.silent, byCompiler.intervals.visible.low]).toEqual([
      coins,
      coins,
      null,
    ]);
  });

  it('counts one repository at several commits once', () => {
    const cases = upTo(6).map((index) => caseWith(`c${index}`, [affected(1)], { source: `acme/shop#${index}` }));
    expect(scoreOf(manifestOf(cases), {}).intervals.recall.repositories).toBe(1);
  });
});

describe('repeats', () => {
  const manifest = manifestOf([caseWith('a', [affected(1), affected(2)])]);
  const over = (...lines: number[][]) =>
    score(
      manifest,
      runOf(
        manifest,
        lines.map((a) => ({ a })),
      ),
    );

  it('give the median and the range', () => {
    expect(over([1, 2], [1, 7, 8, 9], [1, 9])).toMatchObject({
      precision: { value: 0.5, n: 2 },
      repeats: {
        count: 3,
        varies: true,
        precision: { median: 0.5, min: 0.25, max: 1 },
        recall: { median: 0.5, min: 0.5, max: 1 },
      },
    });
  });

  it('vary when the rates agree and the sites do not', () => {
    expect([over([1], [2]).repeats?.varies, over([1], [1]).repeats?.varies]).toEqual([true, false]);
  });
});

it('counts a change once by cause, however many sites or false lines it has', () => {
  const labels = [
    ...upTo(8).map((line) => affected(line)),
    affected(9, { change: 'coupon' }),
    affected(10, { change: 'retry' }),
  ];
  const harmless = [20, 21, 22].map((line) => ({ line, change: 'old' }));
  const { byCause } = scoreOf(manifestOf([caseWith('a', labels)]), {
    a: [1, 9, ...harmless, 30, { line: 31, change: 'amount' }],
  });
  // Found: amount in part, and coupon. False: old, and the lines 30 and 31.
  expect(byCause).toMatchObject({
    precision: { value: 2 / 5, n: 5 },
    recall: { value: 2 / 3, n: 3 },
    complete: { value: 1 / 3, n: 3 },
  });
});

it.each([
  [[1], 0],
  [[1, 2], 1],
])('takes an unclassified change for found only with half of its sites: %j', (lines, value) => {
  const changes = [{ id: 'rest', element: 'acme', kind: 'unclassified', severity: 'breaking' } as const];
  const labels = upTo(4).map((line) => affected(line, { change: 'rest' }));
  const { byCause } = scoreOf(manifestOf([caseWith('a', labels, { changes })]), { a: lines });
  expect(byCause?.recall).toEqual({ value, n: 1 });
});

it('gives recall on silent sites only where labels say which they are', () => {
  const silentRecall = (labels: Label[]) =>
    scoreOf(manifestOf([caseWith('a', labels)]), { a: [1, 3] }).silentSites?.recall;
  expect(silentRecall([affected(1, { silent: true }), affected(2, { silent: true }), affected(3)])).toEqual({
    value: 0.5,
    n: 2,
  });
  expect(silentRecall([affected(1), affected(2)])).toEqual({ value: null, n: 0 });
});

it('lists true positives and unjudged findings on request', () => {
  const manifest = manifestOf([caseWith('a', [affected(2, inCall(1)), unknown(1), unknown(5), affected(7)])]);
  const run = runOf(manifest, [{ a: [1, { line: 2, rule: 'mine' }, 5, 9] }]);
  expect(score(manifest, run)).not.toHaveProperty('truePositives');
  expect(score(manifest, run, { truePositives: true, unjudged: true })).toMatchObject({
    truePositives: [{ file: 'a.ts', line: 2, element: 'Charge.amount', rule: 'mine' }],
    unjudged: [{ lines: [1] }, { lines: [5] }],
  });
});
