// The table of real tools, from what `npm run tools` records.
import { groupBy } from '../dist/corpus/model/canonical.js';
import { rate } from '../dist/corpus/model/rate.js';
import { severities } from '../dist/corpus/model/vocabulary.js';
import { rated, table } from './markdown.js';

function casesOf({ packages, majors, subset, cases, eligible }) {
  const count = cases.length < eligible ? `${cases.length} of ${eligible}` : eligible;
  const kind = packages ? `to ${packages[0]} ${majors.join(', ')}` : 'of any package';
  return `${count} ${kind}${subset ? `, in \`${subset}\`` : ''}`;
}

function failuresOf({ unscored }) {
  const groups = [...groupBy(unscored, ({ status }) => status)];
  return groups.map(([status, own]) => `${own.length} ${status.replace('-', ' ')}`).join(', ') || '0';
}

const ofRepairs = (pick) => (row) => (row.repairs ? rated(pick(row.repairs)) : 'no edits');

const columns = {
  Tool: ({ example, npm, version }) =>
    ['tsc', 'no-deprecated'].includes(example) ? `\`${example}\` ${version}` : `\`${npm}\` ${version}`,
  Upgrades: casesOf,
  'Scored against': ({ against }) =>
    against.length === severities.length ? 'all sites' : `${against.join(', ')} sites`,
  Precision: ({ precision }) => rated(precision),
  'Recall by site': ({ recall }) => rated(recall),
  'Recall by cause': ({ recallByCause }) => rated(recallByCause),
  'Findings unjudged': ({ unjudged }) => rated(unjudged),
  Repaired: ofRepairs(({ repaired }) => repaired),
  'Repaired by cause': ofRepairs(({ repairedByCause }) => repairedByCause),
  'Repairs unjudged': ofRepairs(({ repaired, byVerdict }) => rate(byVerdict.unjudged, repaired.n)),
  'Failed cases': failuresOf,
};

/** Each rate is followed by the count that it is over. */
export function toolsTable({ tools }, shown = Object.keys(columns)) {
  return table(
    shown,
    tools.map((row) => shown.map((name) => columns[name](row))),
  );
}
