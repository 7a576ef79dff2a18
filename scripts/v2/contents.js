// The data sheet's figures on what v2 holds, and on what it leaves out.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy, sortBy } from '../../dist/corpus/model/canonical.js';
import { rungs } from '../../dist/corpus/model/vocabulary.js';
import { ownPath } from '../../dist/src/io/own-package.js';
import { loadManifest, sourceOf } from '../../dist/src/manifest/load.js';
import { sizeOf, summarise } from '../../dist/src/manifest/summary.js';
import { number, percent, table } from '../markdown.js';
import { affectedIn, canBeJudged, isBreak } from './real-sites.js';

const packagesShown = 20;

export const { manifest } = loadManifest('v2');
const summary = summarise(manifest);
const isReal = ({ origin }) => origin === 'release';
const upgrades = manifest.cases.filter(isReal);

const sites = manifest.cases.flatMap((each) => {
  const { name, sdk } = sourceOf(manifest, each);
  return affectedIn(each).map((site) => ({ ...site, each, repository: name, package: sdk.name, isHttp: sdk.openapi }));
});
const real = sites.filter(({ each }) => isReal(each));
const breaks = real.filter(isBreak);

const distinct = (items, keyOf) => new Set(items.map(keyOf)).size;
const causesIn = (own) => distinct(own, ({ each, change }) => `${each.id} ${change.element}`);
const upgradesIn = (own) => distinct(own, ({ each }) => each.id);
const repositoriesIn = (own) => distinct(own, ({ repository }) => repository);
const packagesIn = (own) => distinct(own, (site) => site.package);
const largestFirst = (items, keyOf) =>
  sortBy(
    groupBy(items, keyOf),
    ([, own]) => -own.length,
    ([key]) => key,
  );
const listed = (counts) => counts.map(([key, count]) => `${number(count)} \`${key}\``).join(', ');

function largestShare(items, keyOf) {
  const [[key, own]] = largestFirst(items, keyOf);
  return `${percent(own.length / items.length)}, \`${key}\``;
}

function headline() {
  return (
    `\`v2\` has ${number(upgrades.length)} real upgrades. ${number(upgradesIn(breaks))} of them break code, at ` +
    `${number(breaks.length)} sites in ${repositoriesIn(breaks)} repositories and ${packagesIn(breaks)} packages.`
  );
}

function realFigures() {
  const silent = breaks.filter(({ label }) => label.silent);
  const migrations = largestFirst(upgrades, ({ migration }) => migration?.status ?? 'none');
  const unclassified = breaks.filter(({ change }) => change.kind === 'unclassified');
  return table(
    ['Real upgrades', 'Count'],
    [
      ['Upgrades', upgrades.length],
      ['… with a break', upgradesIn(breaks)],
      ['Breaks', breaks.length],
      ['… changes of behaviour', breaks.filter(({ change }) => change.severity === 'behavior').length],
      ['… that no listed change explains', unclassified.length],
      ['… silent', `${number(silent.length)}, in ${repositoriesIn(silent)} repositories`],
      ['… whose repair can be judged', breaks.filter((site) => canBeJudged(site.each, site)).length],
      ['Causes of breaks', causesIn(breaks)],
      ['Repositories with a break', repositoriesIn(breaks)],
      ['Packages with a break', packagesIn(breaks)],
      ['Largest share of one repository', largestShare(breaks, ({ repository }) => repository)],
      ['Largest share of one package', largestShare(breaks, (site) => site.package)],
      ['Deprecated sites and stale pins', real.length - breaks.length],
      ['Migration commits', listed(migrations.map(([status, own]) => [status, own.length]))],
    ],
  );
}

function packages() {
  const row = (name, own) => [name, upgradesIn(own), repositoriesIn(own), own.length, causesIn(own)];
  const all = largestFirst(breaks, (site) => site.package);
  const others = all.slice(packagesShown);
  return table(
    ['Package', 'Upgrades with a break', 'Repositories', 'Breaks', 'Causes'],
    [
      ...all.slice(0, packagesShown).map(([name, own]) => row(`\`${name}\``, own)),
      row(
        `${others.length} others`,
        others.flatMap(([, own]) => own),
      ),
    ],
  );
}

function size() {
  const row = (name, cases) => {
    const { pairs, labels } = sizeOf(cases);
    const { affected, unaffected, unknown } = labels.byVerdict;
    const byRung = rungs.map((rung) => labels.byRung[rung]);
    const repositories = distinct(cases, (each) => sourceOf(manifest, each).name);
    return [name, repositories, cases.length, pairs, affected, ...byRung, unaffected, unknown];
  };
  const origins = Object.keys(summary.byOrigin).map((origin) =>
    row(
      origin,
      manifest.cases.filter((each) => each.origin === origin),
    ),
  );
  const subsets = ['v2:quick', 'v2:starter'].map((name) => row(`\`${name}\``, loadManifest(name).manifest.cases));
  return table(
    ['Origin or subset', 'Repositories', 'Cases', 'Pairs', 'Affected', ...rungs, 'Unaffected', 'Unknown'],
    [...origins, row('all', manifest.cases), ...subsets],
  );
}

function facts() {
  const folder = ownPath('manifests/v2');
  const bytes = readdirSync(folder, { recursive: true })
    .map((file) => statSync(join(folder, file)))
    .reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
  const synthetic = sites.filter(({ each }) => !isReal(each));
  const [npm, http] = [synthetic.filter(({ isHttp }) => !isHttp), synthetic.filter(({ isHttp }) => isHttp)];
  const stripe = synthetic.filter((site) => site.package === 'stripe');
  return [
    `- Digest: \`${manifest.digest}\`. Seed ${manifest.seed}, TypeScript ${manifest.compiler}, ${(bytes / 1e6).toFixed(1)} MB.`,
    `- The ${number(synthetic.length)} synthetic sites are of ${packagesIn(npm)} npm packages and ${packagesIn(http)} HTTP APIs. Stripe has ${percent(stripe.length / synthetic.length)} of them.`,
  ].join('\n');
}

function funnel() {
  const survey = JSON.parse(readFileSync(ownPath('manifests/surveys/v2.json'), 'utf8'));
  if (survey.chosen !== upgrades.length) throw new Error('the recorded funnel is of another manifest');
  return table(
    ['Step', 'Upgrades', 'Dropped on the way'],
    [
      ['Candidates', survey.candidates, ''],
      ['Labelled', survey.labelled, listed(Object.entries(survey.unlabelled))],
      ['Chosen', survey.chosen, listed(Object.entries(survey.omitted))],
    ],
  );
}

function exclusions() {
  const rows = Object.entries(summary.excluded).flatMap(([scope, { byReason }]) =>
    Object.entries(byReason).map(([reason, total]) => [scope, `\`${reason}\``, total]),
  );
  return table(['Left out', 'Reason', 'Count'], rows);
}

function blindSpots() {
  const rows = Object.entries(summary.blindSpots).map(([reason, { cases, files, lines }]) => [
    `\`${reason}\``,
    cases,
    files,
    lines || 'all',
  ]);
  return table(['Blind spot', 'Cases', 'Files', 'Lines'], rows);
}

function licences() {
  const rows = largestFirst(manifest.sources, ({ licence }) => licence).map(([licence, own]) => [licence, own.length]);
  return table(['Licence', 'Sources'], rows);
}

export const contents = {
  headline,
  real: realFigures,
  packages,
  size,
  facts,
  funnel,
  exclusions,
  'blind-spots': blindSpots,
  licences,
};
