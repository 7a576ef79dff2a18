// Records the rates of `corpus baselines v2:quick --out FOLDER` for the data sheet: node scripts/record-scores.js FOLDER
// A whole score lists every mistake, which for grep runs to tens of megabytes.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('usage: record-scores.js FOLDER');

const ratesOf = ({ precision, recall, byCause, counts }) => ({ precision, recall, byCause, counts });
const each = (splits, pick) => Object.fromEntries(Object.entries(splits).map(([key, split]) => [key, pick(split)]));

const scores = ['grep', 'syntax', 'tsc', 'trace'].map((name) => {
  const { manifest, detector, cases, byOrigin } = JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
  if (cases.byStatus.scored !== cases.total) throw new Error(`${name} did not score every case`);
  const origins = each(byOrigin, (origin) => ({ ...ratesOf(origin), byRung: each(origin.byRung, ratesOf) }));
  return { version: 1, manifest, detector: detector.name, byOrigin: origins };
});
writeFileSync(
  new URL('../manifests/scores/v2-quick.jsonl', import.meta.url),
  scores.map((score) => `${JSON.stringify(score)}\n`).join(''),
);
