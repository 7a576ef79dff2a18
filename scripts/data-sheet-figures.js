// Each block of figures in CORPUS.md and README.md, as Markdown.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { groupBy, sortBy } from '../dist/corpus/model/canonical.js';
import { formatRatio } from '../dist/corpus/model/rate.js';
import { origins, rungs } from '../dist/corpus/model/vocabulary.js';
import { labelRows } from '../dist/src/manifest/label-rows.js';
import { loadManifest } from '../dist/src/manifest/load.js';
import { summarise } from '../dist/src/manifest/summary.js';
import { tally, wilson, withOurVerdicts } from './audit-tally.js';
import { number, percent, rated, table } from './markdown.js';

const recorded = (path) => fileURLToPath(new URL(`../manifests/${path}`, import.meta.url));
const read = (path) => readFileSync(recorded(path), 'utf8');
const readLines = (path) =>
  read(path)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const { manifest } = loadManifest('v1.1');
const summary = summarise(manifest);
const affected = [...labelRows(manifest, { verdict: ['affected'] })];
const sourceById = new Map(manifest.sources.map((source) => [source.id, source]));
const packageOf = new Map(manifest.cases.map(({ id, source }) => [id, sourceById.get(source).sdk.name]));

const count = (items, keyOf) => new Set(items.map(keyOf)).size;

/** A line of one tree, however many changes affect it. An injected tree is another tree than its source's. */
const treeOf = new Map(
  manifest.cases.map(({ id, source, edits }) => [id, `${sourceById.get(source).content} ${edits.length > 0}`]),
);
const place = (row) => `${treeOf.get(row.case)} ${row.file}:${row.line}`;
const realBreaks = affected.filter(
  ({ origin, severity, kind }) => origin === 'release' && severity === 'breaking' && kind !== 'api-version-changed',
);
const repositories = count(manifest.sources, ({ name }) => name);

function scores() {
  return readLines('scores/v1.1.jsonl').map((score) => {
    if (score.manifest !== manifest.digest)
      throw new Error(`the recorded score of ${score.detector} is of another manifest`);
    return score;
  });
}

function size() {
  const row = (name, { cases, pairs, labels }, rows) => [
    name,
    count(rows, ({ source }) => source),
    cases,
    pairs,
    labels.byVerdict.affected,
    ...rungs.map((rung) => labels.byRung[rung]),
    labels.byVerdict.unaffected,
    labels.byVerdict.unknown,
  ];
  const all = [...labelRows(manifest)];
  const rows = Object.entries(summary.byOrigin).map(([name, own]) =>
    row(
      name,
      own,
      all.filter(({ origin }) => origin === name),
    ),
  );
  return table(
    ['Origin', 'Repositories', 'Cases', 'Pairs', 'Affected', ...rungs, 'Unaffected', 'Unknown'],
    [...rows, row('all', summary, all)],
  );
}

function facts() {
  const [[largest, held]] = sortBy(
    groupBy(affected, ({ source }) => source),
    ([, own]) => -own.length,
  );
  const bytes = readdirSync(recorded('v1.1'), { recursive: true })
    .map((file) => statSync(join(recorded('v1.1'), file)))
    .reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);
  const quick = summarise(loadManifest('v1.1:quick').manifest);
  const migrations = groupBy(
    manifest.cases.flatMap(({ migration }) => migration ?? []),
    ({ status }) => status,
  );
  return [
    `- Digest: \`${manifest.digest}\`. Seed ${manifest.seed}, TypeScript ${manifest.compiler}, ${(bytes / 1e6).toFixed(1)} MB.`,
    `- The ${number(affected.length)} affected sites stand on ${number(count(affected, place))} distinct lines. The largest share, ${percent(held.length / affected.length)}, is in ${largest}.`,
    `- Real releases break ${number(realBreaks.length)} sites in ${count(realBreaks, ({ source }) => source)} repositories, not counting stale pins and deprecations.`,
    `- Migration commits: ${sortBy(migrations, ([status]) => status)
      .map(([status, own]) => `${own.length} ${status}`)
      .join(', ')}.`,
    `- \`v1.1:quick\` has ${quick.cases} cases, ${number(quick.pairs)} pairs and ${number(quick.labels.byVerdict.affected)} affected sites.`,
  ].join('\n');
}

function packages() {
  const rows = sortBy(
    groupBy(affected, (row) => packageOf.get(row.case)),
    ([, own]) => -own.length,
  ).map(([name, own]) => [
    `\`${name}\``,
    count(own, ({ source }) => source),
    own.filter(({ origin }) => origin !== 'release').length,
    ...['breaking', 'deprecated'].map(
      (severity) => own.filter((row) => row.origin === 'release' && row.severity === severity).length,
    ),
  ]);
  return table(['Package', 'Repositories', 'Synthetic sites', 'Real, breaking', 'Real, deprecated'], rows);
}

function exclusions() {
  const rows = Object.entries(summary.excluded).flatMap(([scope, { byReason }]) =>
    Object.entries(byReason).map(([reason, total]) => [scope, `\`${reason}\``, total]),
  );
  return table(['Left out', 'Reason', 'Count'], rows);
}

function licences() {
  const rows = sortBy(
    groupBy(manifest.sources, ({ licence }) => licence),
    ([, own]) => -own.length,
    ([licence]) => licence,
  );
  return table(
    ['Licence', 'Sources'],
    rows.map(([licence, own]) => [licence, own.length]),
  );
}

function baselines() {
  const rows = origins.flatMap((origin) =>
    scores().flatMap(({ detector, byOrigin: { [origin]: own } }) => {
      if (!own) return [];
      const { truePositives, falsePositives, duplicates, unjudged } = own.counts;
      const findings = truePositives + falsePositives + duplicates + unjudged;
      const recalls = rungs.map((rung) => rated(own.byRung[rung]?.recall));
      return [
        [
          origin,
          `\`${detector}\``,
          rated(own.precision),
          rated(own.recall),
          ...recalls,
          findings ? percent(unjudged / findings) : 'n/a',
        ],
      ];
    }),
  );
  return table(['Origin', 'Detector', 'Precision', 'Recall', ...rungs, 'Unjudged'], rows);
}

function audit() {
  const items = readLines('audits/v1.1.jsonl');
  const rows = tally(withOurVerdicts(manifest, items)).map(({ name, n, count: part }) => [
    name,
    `${part} of ${n}`,
    percent(part / n),
    wilson(part, n).map(percent).join(' to '),
  ]);
  return table(['Judgement', 'Count', 'Rate', '95% interval'], rows);
}

function funnel() {
  const survey = JSON.parse(read('surveys/stripe.json'));
  const drops = (step) =>
    Object.entries(survey.drops[step] ?? {})
      .map(([reason, total]) => `${total} \`${reason}\``)
      .join(', ');
  return table(
    ['Step', 'Repositories', 'Dropped on the way'],
    Object.entries(survey.funnel).map(([step, total]) => [`\`${step}\``, total, drops(step)]),
  );
}

function headline() {
  const present = origins.filter((origin) => summary.byOrigin[origin]);
  const pair = ({ precision, recall }) => `${formatRatio(precision.value)} / ${formatRatio(recall.value)}`;
  return [
    `\`v1.1\` has ${number(summary.pairs)} pairs and ${number(affected.length)} affected sites in ${repositories} repositories. ` +
      `${number(realBreaks.length)} of the sites were broken by real releases. The baselines' precision / recall on it:`,
    '',
    table(
      ['Detector', ...present],
      scores().map(({ detector, byOrigin }) => [`\`${detector}\``, ...present.map((origin) => pair(byOrigin[origin]))]),
    ),
  ].join('\n');
}

export const figures = { size, facts, packages, exclusions, licences, baselines, audit, funnel, headline };
