// How many of the lines that use a package, and that an isolated migration rewrote, are `affected`:
//   node scripts/completeness.js MANIFEST READINGS
// READINGS says what each other line is. A line that it lacks is printed, and fails the command.
import { readFileSync } from 'node:fs';
import { groupBy } from '../dist/corpus/model/canonical.js';
import { loadManifest, sourceOf } from '../dist/src/manifest/load.js';
import { percent, table } from './markdown.js';
import { meetsAffectedIn, rewrittenUsesIn } from './v2/real-sites.js';

const [name, readingsFile] = process.argv.slice(2);
if (!readingsFile) throw new Error('usage: completeness.js MANIFEST READINGS');
const { manifest } = loadManifest(name);
const readings = readFileSync(readingsFile, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const kinds = {
  affected: 'It meets an `affected` site',
  missed: 'It is a break with no `affected` label',
  'same-site': 'It is a further line of an affected site, such as its closing tag',
  repair: 'It does not break, and holds the repair of a line that is labelled',
  needless: 'The upgrade did not need the edit',
};

/** The labeller's own list of such lines, and those that it overlooked and a reading names. */
function linesOf(each) {
  const meetsAffected = meetsAffectedIn(each);
  const { commit } = sourceOf(manifest, each).pin;
  const kindAt = new Map();
  const note = (file, line, reading) => {
    kindAt.set(`${commit} ${file}:${line}`, meetsAffected({ file, line }) ? 'affected' : reading);
  };
  for (const { file, line } of rewrittenUsesIn(each)) note(file, line, undefined);
  for (const { file, lines, reading } of readings.filter((own) => own.commit === commit))
    for (const line of lines) note(file, line, reading);
  return Array.from(kindAt, ([place, kind]) => ({ place, kind }));
}

const lines = manifest.cases.filter(({ migration }) => migration?.status === 'isolated').flatMap(linesOf);
const unread = lines.filter(({ kind }) => !kinds[kind]);
for (const { place } of unread) console.error(`no reading: ${place}`);
if (unread.length > 0) process.exit(1);

const byKind = groupBy(lines, ({ kind }) => kind);
const count = (...some) => some.reduce((sum, kind) => sum + (byKind.get(kind)?.length ?? 0), 0);
const rows = Object.entries(kinds).map(([kind, meaning]) => [meaning, count(kind)]);
console.log(table(['A rewritten line that uses the package', 'Lines'], rows));
const share = (what, whole) => console.log(`${percent(count('affected') / whole)} of the ${whole} ${what}`);
share('lines that break', count('affected', 'missed'));
share('lines that had to be rewritten', lines.length - count('needless'));
share('rewritten lines', lines.length);
