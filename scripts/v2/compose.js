// Labels every candidate for v2, chooses among them, and writes corpus/recipes/v2.yaml and its funnel.
//   node scripts/v2/compose.js FOLDER [options of corpus freeze]
// FOLDER gets the manifest of all the candidates. The work is cached, so this resumes, and freezing v2 then reuses it.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Document, parse } from 'yaml';
import { canonicalJson, groupBy } from '../../dist/corpus/model/canonical.js';
import { ownPath } from '../../dist/src/io/own-package.js';
import { loadManifest, sourceOf } from '../../dist/src/manifest/load.js';
import { omissionsOf, quickOf, quickPackages, shares } from './choose.js';
import { breaksIn, unexplainedEdits } from './real-sites.js';

const [folder, ...freezeOptions] = process.argv.slice(2);
if (!folder) throw new Error('usage: compose.js FOLDER [options of corpus freeze]');
const seed = 1;

function sourcesOf(name) {
  const { sources, origins } = parse(readFileSync(ownPath('corpus/recipes', `${name}.yaml`), 'utf8'));
  return sources.map((source) => ({ ...source, origins: source.origins ?? origins }));
}
const isReal = ({ origins }) => origins.includes('release');
const idOf = (name, commit, directory, sdk) => [name, commit, directory ?? '.', sdk.replace(/^npm:/, '')].join(' ');
const idOfSource = ({ repo, npm, commit, directory, vendor }) => idOf(repo ?? npm, commit, directory, vendor);

const starter = sourcesOf('v2-starter');
/** With its dependencies, the whole of this repository keeps the compiler busy for minutes, in over 4 GB. */
const narrower = { 'gitroomhq/postiz-app': { directory: 'libraries/nestjs-libraries/src/services' } };
const earlier = sourcesOf('v1').map(({ subsets: _ofV1, ...source }) => ({ ...source, ...narrower[source.repo] }));
const kept = [...starter, ...earlier].filter(isReal);
const mined = [...sourcesOf('drawn-upgrades'), ...sourcesOf('v2-upgrades')];
const candidates = [...groupBy([...kept, ...mined], idOfSource).values()].map(([first]) => first);

function labelled() {
  const [recipe, out] = [join(folder, 'candidates.json'), join(folder, 'candidates')];
  mkdirSync(folder, { recursive: true });
  writeFileSync(recipe, JSON.stringify({ name: 'candidates', seed, sources: candidates }));
  const freeze = [ownPath('dist/src/cli/main.js'), 'freeze', recipe, '--out', out, ...freezeOptions];
  execFileSync(process.execPath, freeze, { stdio: 'inherit' });
  return loadManifest(out).manifest;
}

function upgradeOf(manifest, each) {
  const { name, pin, directory, sdk } = sourceOf(manifest, each);
  const id = idOf(name, pin.commit, directory, sdk.name);
  const source = candidates.find((candidate) => idOfSource(candidate) === id);
  if (!source) throw new Error(`case ${each.id} is of no candidate: ${id}`);
  const breaks = breaksIn(each);
  return {
    id,
    source,
    repository: name,
    package: sdk.name,
    breaks: breaks.length,
    places: breaks.map(({ label }) => `${name} ${pin.commit} ${posix.join(directory, label.file)}:${label.line}`),
    unexplained: unexplainedEdits(each),
    size: canonicalJson(each.installed ?? {}).length,
    isKept: kept.includes(source),
  };
}

const manifest = labelled();
const upgrades = manifest.cases.filter(({ origin }) => origin === 'release').map((each) => upgradeOf(manifest, each));
const omitted = omissionsOf(upgrades, seed);
const chosen = upgrades.filter((each) => !omitted.has(each));
const quick = new Set(quickOf(chosen).map(({ source }) => source));
const real = candidates
  .filter((candidate) => chosen.some(({ source }) => source === candidate))
  .map((source) => (quick.has(source) ? { ...source, subsets: [...(source.subsets ?? []), 'quick'] } : source));
const synthetic = [...starter.filter((source) => !isReal(source)), ...sourcesOf('v2-synthetic')];

const recipe = new Document({ name: 'v2', seed, sources: [...real, ...synthetic] }, { aliasDuplicateObjects: false });
recipe.commentBefore = ` Written by scripts/v2/compose.js. No detector's score played a part.
 1. The candidates are the real upgrades of v2-starter.yaml and v1.yaml, which are all kept, and those of
    drawn-upgrades.yaml and v2-upgrades.yaml.
 2. Those with a break are taken at random with the seed ${seed}. One is passed over if most of its breaks are an earlier one's,
    if its repository would then hold more than ${100 * shares.repository}% of the breaks, or its package more than ${100 * shares.package}%.
 3. One with no break is taken if each use of the package that its owners rewrote is labelled, as a deprecation.
 4. quick has the upgrade with the fewest dependencies of each of the ${quickPackages} packages with the most breaks.
 5. The synthetic sources are those of v2-starter.yaml and v2-synthetic.yaml.`;
writeFileSync(ownPath('corpus/recipes/v2.yaml'), recipe.toString({ lineWidth: 0 }));

const countsOf = (reasons) => Object.fromEntries([...groupBy(reasons, String)].map(([key, all]) => [key, all.length]));
const unlabelled = manifest.exclusions.filter(({ scope }) => scope === 'repository').map(({ reason }) => reason);
if (upgrades.length + unlabelled.length !== candidates.length) throw new Error('a candidate is unaccounted for');
const funnel = {
  version: 1,
  candidates: candidates.length,
  unlabelled: countsOf(unlabelled),
  labelled: upgrades.length,
  omitted: countsOf([...omitted.values()]),
  chosen: chosen.length,
};
writeFileSync(ownPath('manifests/surveys/v2.json'), `${canonicalJson(funnel, 2)}\n`);
console.error(funnel);
