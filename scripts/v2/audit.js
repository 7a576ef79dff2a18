// An audit of whole cases, in three steps. docs/real-releases.md has the method.
//   node scripts/v2/audit.js draw MANIFEST FOLDER SEED [N]   writes N real upgrades, or 20, without their labels
//   node scripts/v2/audit.js review MANIFEST FOLDER          once each has a breaks.jsonl: writes its unlisted.jsonl
//   node scripts/v2/audit.js record MANIFEST FOLDER          once each has a review.jsonl: prints the audit
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seeded } from '../../dist/corpus/model/random.js';
import { commitLane } from '../../dist/src/detectors/run/commit-lane.js';
import { writeCaseFolder } from '../../dist/src/manifest/case-folder.js';
import { caseOf, loadManifest, sourceOf } from '../../dist/src/manifest/load.js';
import { openCase } from '../../dist/src/manifest/open-case.js';
import { scoreList, tally } from './audit-tally.js';

const [step, name, folder, seed, casesDrawn = 20] = process.argv.slice(2);
const steps = { draw, review, record };
if (!steps[step] || !folder) throw new Error('usage: audit.js (draw | review | record) MANIFEST FOLDER [SEED [N]]');
const loaded = loadManifest(name);
const { manifest } = loaded;

const asLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
const readRows = (id, file) =>
  readFileSync(join(folder, id, file), 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));

/** Upgrades with no labelled break are drawn like any other, since a missing label may be the reason. */
async function draw() {
  if (!seed) throw new Error('draw needs a seed');
  const real = manifest.cases.filter(({ origin, after }) => origin === 'release' && !after.package.openapi);
  for (const each of seeded('audit', seed).shuffle(real).slice(0, Number(casesDrawn))) {
    const own = join(folder, each.id);
    const contents = await openCase(loaded, each);
    await writeCaseFolder(contents, own);
    // The list of changes comes from the labeller, and would steer the judge.
    rmSync(join(own, 'case.json'));
    const { name: source, sdk } = sourceOf(manifest, each);
    const { companions } = contents.file;
    const about = { source, package: sdk.name, from: sdk.version, to: each.after.package.version, companions };
    writeFileSync(join(own, 'upgrade.json'), asLines([about]));
    writeFileSync(join(own, 'commit.diff'), (await commitLane(loaded).run(each)).patch ?? '');
  }
}

function review() {
  for (const id of readdirSync(folder)) {
    const { unlisted } = scoreList(caseOf(manifest, id), readRows(id, 'breaks.jsonl'));
    const rows = unlisted.map(({ label: { file, line }, change: { kind, element } }) => ({
      file,
      line,
      kind,
      element,
    }));
    writeFileSync(join(folder, id, 'unlisted.jsonl'), asLines(rows));
  }
}

function record() {
  const audit = readdirSync(folder)
    .sort()
    .map((id) => ({
      version: 1,
      case: id,
      breaks: readRows(id, 'breaks.jsonl'),
      review: readRows(id, 'review.jsonl'),
    }));
  for (const row of tally(manifest, audit)) console.error(`${row.name}: ${row.count} of ${row.n}`);
  process.stdout.write(asLines(audit));
}

await steps[step]();
