import { expect, it } from 'vitest';
import { paragraph, row, table } from '../../scorer/report/document.js';
import { toMarkdown } from '../../scorer/report/markdown.js';
import { overview } from '../../scorer/report/overview.js';
import { reportBlocks } from '../../scorer/report/report.js';
import { scoreTable } from '../../scorer/report/score-table.js';
import { toText } from '../../scorer/report/text.js';
import { score } from '../../scorer/score.js';
import { affected, caseWith, manifestOf, runOf, scoreOf } from '../support/scoring.js';

const manifest = manifestOf([
  caseWith('a', [affected(1), affected(2)]),
  caseWith('b', [affected(1), affected(2, { change: 'old' })], { origin: 'release' }),
]);

it.each([
  ['<b>&amp;</b>', '&lt;b&gt;&amp;amp;&lt;/b&gt;'],
  ['a|b `c` *d* ![e](f)', 'a\\|b \\`c\\` \\*d\\* !\\[e\\](f)'],
  ['<@octocat>', '&lt;@&#8203;octocat&gt;'],
  ['# one\ntwo', '\\# one\\\\u000atwo'],
  ['@octocat fixes #12 at https://example.com', '`@octocat` fixes `#12` at `https://example.com`'],
])('keeps %j as text in Markdown', (text, markdown) => {
  expect(toMarkdown([paragraph(text)])).toBe(`${markdown}\n`);
});

it('keeps escapes and workflow commands out of the terminal', () => {
  expect(toText(table(['rule'], [row('\u001b[2J\n::error::x')]))).toBe('rule\n\\u001b[2J\\u000a::error::x');
});

it('says that a failed case gave misses, why it failed, and that there are too few repositories', () => {
  const text = toText(scoreTable(scoreOf(manifest, { a: 'crashed' })));
  expect(text).toContain(
    '0 of 2 cases scored, 1 crashed, 1 not-run. The sites of a case that failed or never ran are misses.',
  );
  expect(text).toContain('Case a of acme/a, crashed: boom');
  expect(text).toContain('too few (under 5): contract has 1, release has 1');
});

it('prints the median and range of repeats', () => {
  const repeats = [[1], [1, 2], []].map((a) => ({ a, b: [] }));
  expect(toText(scoreTable(score(manifest, runOf(manifest, repeats))))).toContain(
    'recall median 0.500, range 0.000-1.000 (n=3)',
  );
});

it('sets detectors side by side with origins apart, real upgrades and breaking sites first', () => {
  const text = toText(
    overview([scoreOf(manifest, { a: [1], b: [1] }), scoreOf(manifest, { a: [], b: [] }, { name: 'mute' })]),
  );
  expect(text).toMatch(
    /release.*\n +mine, breaking +1\.000 \(n=1\) +1\.000 \(n=1\)(.*\n)+contract.*\n +mine +1\.000 \(n=1\) +0\.500 \(n=2\) +n\/a \(n=0\) +1\.000 \(n=1\).*\n +mute +n\/a \(n=0\)/,
  );
});

it("shows a ledger's axes beside precision and recall", () => {
  const outcomes = {
    mergeRate: { value: 0.75, n: 4 },
    routingAccuracy: { value: null, n: 0 },
    costPerMergedPatch: { tokens: { value: 1200.4, n: 3 }, wallMs: { value: 4500, n: 3 } },
  };
  const text = toText(reportBlocks({ subjects: [{ score: scoreOf(manifest, { a: [1] }), trend: [] }], outcomes }));
  expect(text).toMatch(
    /Five axes.*precision +recall.*merge rate.*ledger +0\.750 \(n=4\) +n\/a \(n=0\) +1200 \(n=3\) +4\.5 \(n=3\)/s,
  );
});
