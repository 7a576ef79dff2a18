import { expect, it } from 'vitest';
import { compare } from '../../scorer/compare.js';
import { affected, caseWith, manifestOf, scoreOf } from '../support/scoring.js';

const manifest = manifestOf([
  caseWith('a', [affected(1), affected(2), affected(3), affected(4)]),
  caseWith('b', [affected(1)]),
]);

it('gives the change in each rate, and the sites that moved', () => {
  const [before, after] = [
    [1, 2, 90, 91],
    [2, 3, 4, 92],
  ].map((a) => scoreOf(manifest, { a, b: [] }));
  expect(compare(before!, after!)).toMatchObject({
    precision: { before: { value: 0.5 }, after: { value: 0.75 }, change: 0.25 },
    rates: expect.arrayContaining([
      expect.objectContaining({ slice: 'contract, source acme/a', recall: expect.objectContaining({ change: 0.25 }) }),
    ]),
    newlyMissed: [{ line: 1 }],
    newlyFound: [{ line: 3 }, { line: 4 }],
    newlyFlagged: [{ line: 92 }],
    noLongerFlagged: [{ line: 90 }, { line: 91 }],
  });
});

it('gives no change from a rate over nothing', () => {
  expect(compare(scoreOf(manifest, {}), scoreOf(manifest, { a: [1] }))).toMatchObject({ precision: { change: null } });
});

it('does not take the sites of an excluded case for found', () => {
  expect(compare(scoreOf(manifest, { a: [], b: [] }), scoreOf(manifest, { a: [], b: 'excluded' }))).toMatchObject({
    newlyFound: [],
    cases: [{ case: 'b', before: 'scored', after: 'excluded' }],
  });
});

it('refuses scores of different manifests', () => {
  const result = scoreOf(manifest, {});
  expect(compare(result, { ...result, manifest: 'sha256:other' })).toMatchObject({
    refused: expect.stringContaining('different manifests'),
  });
});
