import { describe, expect, it } from 'vitest';
import { treeOf } from '../../corpus/model/tree.js';
import { contextReader } from '../../src/manifest/label-context.js';
import { blinded, checkFilter, labelRows, sampleOf } from '../../src/manifest/label-rows.js';
import { sampleManifest } from '../support/sample-manifest.js';

const manifest = { ...sampleManifest, digest: 'sha256:0' };

describe('the rows of labels', () => {
  it('have the keys that scripts rely on', () => {
    expect([...labelRows(manifest)][0]).toMatchObject({
      case: 'case00000001',
      source: 'acme/shop',
      origin: 'injected',
      change: 'aaaaaaaaaaaa',
      name: 'amount',
      file: 'src/pay.ts',
      line: 3,
      verdict: 'affected',
      rung: 'static',
      severity: 'breaking',
      evidence: ['symbol', 'compiler'],
    });
  });

  it('match any value of each filter, and every filter', () => {
    const rows = [...labelRows(manifest, { verdict: ['affected', 'unknown'], source: ['billing@2.0.0'] })];
    expect(rows.map((row) => [row.case, row.verdict])).toEqual([['case00000003', 'unknown']]);
  });

  it('refuse a misspelt filter, which would read as an empty result', () => {
    expect(() => checkFilter(manifest, { source: ['acme/shpo'] })).toThrow(
      expect.objectContaining({ next: 'Did you mean "acme/shop"?' }),
    );
  });

  it('show only the site and the change when blinded', () => {
    const keys = new Set(
      [...labelRows(manifest)].flatMap((row) => Object.keys(JSON.parse(JSON.stringify(blinded(row))))),
    );
    expect([...keys].sort().join(' ')).toBe(
      'case change column element file kind line name operation origin severity source',
    );
  });
});

describe('a sample', () => {
  const all = Array.from({ length: 1000 }, (_, index) => index);

  it('is fixed by its seed, and holds every smaller sample', () => {
    const drawn = sampleOf(all, 50, 7);
    expect(new Set(drawn).size).toBe(50);
    expect(drawn).toEqual(expect.arrayContaining(sampleOf(all, 10, 7)));
    expect(drawn).not.toEqual(sampleOf(all, 50, 8));
  });

  it('favours no part of the rows', () => {
    const inFirstHalf = sampleOf(all, 400, 1).filter((row) => row < 500).length;
    // Four standard deviations of the hypergeometric count, whose mean is 200.
    expect(Math.abs(inFirstHalf - 200)).toBeLessThan(31);
  });
});

describe('the lines around a label', () => {
  it('count as labels do, and stop at the ends of the file', () => {
    const around = contextReader(treeOf({ 'a.ts': '\ufeffone\r\ntwo\u2028still\nthree\n' }), 5);
    expect(around({ file: 'a.ts', line: 2, column: 1 })).toEqual([
      { line: 1, text: 'one' },
      { line: 2, text: 'two\u2028still' },
      { line: 3, text: 'three' },
    ]);
  });

  it('keep the site of a very long line in view', () => {
    const around = contextReader(treeOf({ 'a.js': `${'x'.repeat(5000)}amount${'x'.repeat(5000)}` }), 0);
    expect(around({ file: 'a.js', line: 1, column: 5001 })[0]?.text).toMatch(/^…x{120}amountx{114}…$/);
  });
});
