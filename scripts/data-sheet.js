// Rewrites the figures in CORPUS.md and README.md from what manifests/ records. With --check, fails if they are stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { contents } from './v2/contents.js';
import { results } from './v2/results.js';

const figures = { ...contents, ...results };
const block = /(<!-- figures: ([\w-]+) -->\n)[\s\S]*?(<!-- end -->)/g;
const stale = [];

for (const name of ['CORPUS.md', 'README.md']) {
  const file = new URL(`../${name}`, import.meta.url);
  const text = readFileSync(file, 'utf8');
  if (!text.match(block)) throw new Error(`${name} has no block of figures`);
  const fresh = text.replace(block, (_, start, key, end) => `${start}\n${figures[key]()}\n\n${end}`);
  if (fresh !== text) stale.push(name);
  if (!process.argv.includes('--check')) writeFileSync(file, fresh);
}

if (process.argv.includes('--check') && stale.length > 0) {
  console.error(`The figures in ${stale.join(' and ')} are stale. Run: npm run data-sheet`);
  process.exitCode = 1;
}
