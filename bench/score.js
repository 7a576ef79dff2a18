// Scoring against the cost of reading and parsing the same findings, and how it grows with its input.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seeded } from '../dist/corpus/model/random.js';
import { score } from '../dist/scorer/score.js';
import { storedJson } from '../dist/scorer/stored-json.js';
import { loadRun } from '../dist/src/detectors/load-run.js';
import { cannotRun, scratch, target, time } from './measure.js';

const folder = scratch();
const findingsPerCase = 2000;
const sitesPerCase = 200;
const changes = Array.from({ length: 20 }, (_, index) => ({
  id: `change${index}`,
  element: `Charge.field${index}`,
  kind: index % 2 ? 'request-property-removed' : 'response-property-removed',
  severity: 'breaking',
}));

/** The manifest grows with the findings. About half of them are false, a third duplicates, and all are shuffled. */
function workload(count) {
  const random = seeded('score', count);
  const fileOf = (index) => `src/module${index % 10}/billing.ts`;
  const cases = Array.from({ length: count / findingsPerCase }, (_, index) => ({
    id: `case${index}`,
    source: `acme/shop${Math.floor(index / 5)}`,
    origin: index % 2 ? 'contract' : 'injected',
    changes,
    partial: false,
    labels: Array.from({ length: sitesPerCase }, (_, site) => {
      const [file, call] = [fileOf(site >> 2), 10 * (site >> 2) + 1];
      return {
        change: random.pick(changes).id,
        file,
        line: call + 1 + (site % 4),
        column: 1,
        verdict: random.pick(['affected', 'affected', 'affected', 'unaffected', 'unknown']),
        rung: random.pick(['static', 'resolved']),
        evidence: ['symbol'],
        calls: [{ file, line: call, calleeLine: call }],
      };
    }),
  }));
  const findings = cases.flatMap(({ id, labels }) =>
    Array.from({ length: findingsPerCase }, () => {
      const { file, line, change } = random.pick(labels);
      const lines = [line, line - ((line - 1) % 10), 1000 + random.below(1000), 1000 + random.below(1000)];
      return JSON.stringify({ case: id, file, line: random.pick(lines), change: random.pick([change, undefined]) });
    }),
  );
  const path = join(folder, `${count}.jsonl`);
  writeFileSync(path, random.shuffle(findings).join('\n'));
  const sources = [...new Set(cases.map(({ source }) => source))].map((id) => ({
    id,
    name: id,
    pin: { kind: 'git' },
    sdk: { name: 'acme' },
    omitted: [],
  }));
  return { path, manifest: { digest: 'sha256:bench', name: 'bench', seed: 1, sources, cases, exclusions: [] } };
}

async function measure(count) {
  const { path, manifest } = workload(count);
  const parse = await time(
    () =>
      readFileSync(path, 'utf8')
        .split('\n')
        .map((line) => JSON.parse(line)),
    3,
  );
  const whole = await time(async () => {
    const result = score(manifest, await loadRun({ manifest, folder }, [path], {}));
    const { truePositives, falsePositives, duplicates, unjudged } = result.counts;
    if (truePositives + falsePositives + duplicates + unjudged !== count) cannotRun('findings were lost');
    writeFileSync(join(folder, 'score.json'), storedJson(result));
  }, 3);
  console.log(
    `${count} findings: read and parse ${parse.toFixed(0)} ms; read, check, score and write ${whole.toFixed(0)} ms`,
  );
  return { parse, whole };
}

const small = await measure(100_000);
const large = await measure(1_000_000);
target('scoring 1,000,000 findings, against reading and parsing them', large.whole / large.parse, { atMost: 5 });
target('ten times the input', large.whole / small.whole, { atMost: 12 });
