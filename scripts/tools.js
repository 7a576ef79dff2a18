// Installs the real tools, runs and scores each on its cases, records the rates and prints the table. See docs/tools.md.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import spawn from 'cross-spawn';
import { canonicalJson, sha256 } from '../dist/corpus/model/canonical.js';
import { jobsOption, positiveInteger } from '../dist/src/cli/options.js';
import { writeFileAtomic } from '../dist/src/io/atomic.js';
import { CorpusError } from '../dist/src/io/errors.js';
import { ownPath } from '../dist/src/io/own-package.js';
import { loadManifest } from '../dist/src/manifest/load.js';
import { productFiles } from './product-files.js';
import { casesFor, tools } from './tools-cases.js';
import { ratesOf } from './tools-rates.js';
import { toolsTable } from './tools-table.js';

const names = tools.map(({ example }) => example);
const command = new Command('npm run tools --')
  .argument('<manifest>', 'a manifest, or a named subset of one')
  .addOption(
    new Option('--tool <names...>', 'only these; the other rows are kept').choices(names).default(names, 'all'),
  )
  .option('--subset <name>', 'a subset, such as quick, for the tools that take every package')
  .option('--at-most <n>', 'a seeded draw of that many cases for each tool', positiveInteger)
  .option('--work <folder>', 'where tools, runs and scores are kept', join(tmpdir(), 'api-break-corpus-tools'))
  .option('--out <file>', 'the record (default: manifests/scores/NAME-tools.json)')
  .addOption(jobsOption())
  .parse();
const [written] = command.args;
const flags = command.opts();

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const shortHash = (value) => sha256(canonicalJson(value)).slice(0, 12);
/** A score is made again after a change to the scorer or the judge of repairs. */
const ownCode = shortHash(productFiles(ownPath()).map((file) => readFileSync(ownPath(file), 'utf8')));

function start(program, words, cwd) {
  const { status, error } = spawn.sync(program, words, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
  if (status === 0) return;
  const cause = error?.message ?? `${program} ${words.slice(0, 2).join(' ')} failed`;
  throw new CorpusError(cause, 'Run the same command again to go on. Finished work is kept.');
}
const corpus = (...words) => start(process.execPath, [ownPath('dist/src/cli/main.js'), ...words]);

/** A copy of an example with its packages. An example that has changed gets another folder. */
function installed({ example }) {
  const files = readdirSync(ownPath('examples', example), { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => [name, ownPath('examples', example, name)]);
  const hash = shortHash(files.map(([name, path]) => [name, readFileSync(path, 'utf8')]));
  const folder = resolve(flags.work, `${example}-${hash}`);
  const done = join(folder, 'installed');
  if (existsSync(done)) return { folder, hash };
  mkdirSync(folder, { recursive: true });
  for (const [name, path] of files) copyFileSync(path, join(folder, name));
  start('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'], folder);
  writeFileSync(done, '');
  return { folder, hash };
}

/** A finished run or score is reused, and `corpus run` resumes one that was cut off. */
function rowOf(tool) {
  const subset = tool.packages ? undefined : flags.subset;
  const named = subset ? `${written}:${subset}` : written;
  const { manifest } = loadManifest(named);
  const eligible = casesFor(tool, manifest);
  const cases = eligible.slice(0, flags.atMost).sort();
  console.error(`\n${tool.example}: ${cases.length} of the ${eligible.length} upgrades that it is for`);
  if (cases.length === 0) return undefined;

  const { folder, hash } = installed(tool);
  const stem = resolve(flags.work, 'results', `${tool.example}-${shortHash([hash, manifest.digest, cases])}`);
  const [run, score] = [`${stem}.run.json`, `${stem}-${ownCode}.score.json`];
  const selection = [named, '--case', cases.join(',')];
  // A source that could not be had may be there now.
  const isFinal = existsSync(score) && readJson(score).cases.byStatus.excluded === 0;
  if (!isFinal) {
    if (existsSync(score) || !existsSync(run))
      corpus('run', ...selection, '--detector', folder, '--out', run, '--jobs', String(flags.jobs), '--json');
    corpus('score', ...selection, run, '--true-positives', '--unjudged', '--out', score);
  }
  console.error(`Its whole score is in ${score}`);
  const { version } = readJson(join(folder, 'node_modules', tool.npm, 'package.json'));
  return { ...tool, version, subset, eligible: eligible.length, cases, ...ratesOf(readJson(score), tool.against) };
}

function main() {
  const { manifest } = loadManifest(written);
  if (manifest.selection) throw new CorpusError(`${written}: it is a selection`, 'Each tool selects its own cases.');
  if (flags.subset) loadManifest(`${written}:${flags.subset}`);
  const out = flags.out ?? ownPath('manifests', 'scores', `${manifest.name.replace(':', '-')}-tools.json`);
  for (const tool of tools.filter(({ example }) => flags.tool.includes(example))) {
    const row = rowOf(tool);
    // Read only now, since another command may have added a row meanwhile.
    const earlier = existsSync(out) ? readJson(out) : undefined;
    const kept = earlier?.manifest === manifest.digest ? earlier.tools : [];
    const rows = names.flatMap(
      (name) => (name === tool.example ? row : kept.find((own) => own.example === name)) ?? [],
    );
    const record = { version: 1, manifest: manifest.digest, name: manifest.name, tools: rows };
    writeFileAtomic(out, `${JSON.stringify(record, null, 2)}\n`);
  }
  console.log(toolsTable(readJson(out)));
}

try {
  main();
} catch (error) {
  if (!(error instanceof CorpusError)) throw error;
  console.error([error.message, error.next].filter(Boolean).join('\n'));
  process.exitCode = 2;
}
