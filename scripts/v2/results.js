// The data sheet's figures on what was measured against v2: real tools, the baselines and the audit.
import { readFileSync } from 'node:fs';
import { origins, rungs } from '../../dist/corpus/model/vocabulary.js';
import { ownPath } from '../../dist/src/io/own-package.js';
import { loadManifest } from '../../dist/src/manifest/load.js';
import { number, percent, rated, table } from '../markdown.js';
import { unjudgedShare } from '../tools-rates.js';
import { toolsTable } from '../tools-table.js';
import { tally } from './audit-tally.js';
import { manifest } from './contents.js';

const read = (path) => readFileSync(ownPath('manifests', path), 'utf8');
const readLines = (path) =>
  read(path)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function checked(record, { name, digest }) {
  if (record.manifest !== digest) throw new Error(`a score that is recorded for ${name} is of another manifest`);
  return record;
}

const tools = (columns) => toolsTable(checked(JSON.parse(read('scores/v2-tools.json')), manifest), columns);

function baselines() {
  const quick = loadManifest('v2:quick').manifest;
  const scores = readLines('scores/v2-quick.jsonl').map((score) => checked(score, quick));
  const row = (origin, detector, { precision, recall, byCause, byRung, counts }) => {
    const unjudged = unjudgedShare(counts);
    const rates = [precision, recall, byCause.recall, ...rungs.map((rung) => byRung[rung]?.recall)];
    return [origin, `\`${detector}\``, ...rates.map(rated), unjudged.n ? percent(unjudged.value) : 'n/a'];
  };
  const rows = origins.flatMap((origin) =>
    scores
      .filter(({ byOrigin }) => byOrigin[origin])
      .map(({ detector, byOrigin }) => row(origin, detector, byOrigin[origin])),
  );
  return table(['Origin', 'Detector', 'Precision', 'Recall by site', 'Recall by cause', ...rungs, 'Unjudged'], rows);
}

function audit() {
  const rows = tally(manifest, readLines('audits/v2.jsonl'));
  return table(
    ['Judgement', 'Count', 'Rate'],
    rows.map(({ name, count, n }) => [name, `${number(count)} of ${number(n)}`, percent(count / n)]),
  );
}

export const results = {
  tools,
  'main-tools': () => tools(['Tool', 'Upgrades', 'Precision', 'Recall by site', 'Recall by cause', 'Repaired']),
  baselines,
  audit,
};
