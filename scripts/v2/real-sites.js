// What counts as a real break, for choosing v2's upgrades and for its data sheet.
import { effectOf, takesName } from '../../dist/corpus/model/kinds.js';
import { anchorsOf } from '../../dist/scorer/match/anchors.js';
import { listedFor } from '../../dist/src/repairs/replacements.js';

/** The affected sites of a case, each with its change. */
export function affectedIn({ changes, labels }) {
  const byId = new Map(changes.map((change) => [change.id, change]));
  return labels.flatMap((label) => (label.verdict === 'affected' ? { label, change: byId.get(label.change) } : []));
}

/** A site that breaks or behaves otherwise. A stale pin is none, and neither is a deprecation. */
export const isBreak = ({ change }) => change.severity !== 'deprecated' && change.kind !== 'api-version-changed';

export const breaksIn = (each) => affectedIn(each).filter(isBreak);

/** Whether a finding on a line of this case would meet an affected site. */
export function meetsAffectedIn(each) {
  const { byFile } = anchorsOf(each);
  return ({ file, line }) => {
    const anchor = byFile.get(file)?.get(line);
    return anchor !== undefined && anchor.affected.length + anchor.throughCall.length > 0;
  };
}

/** The lines that use the package and that the migration rewrote. */
export function* rewrittenUsesIn({ blindSpots = [] }) {
  for (const { file, lines } of blindSpots.filter(({ reason }) => reason === 'rewritten-use')) {
    for (const [first, last] of lines) for (let line = first; line <= last; line++) yield { file, line };
  }
}

/** How many of those have no affected site to say why. */
export function unexplainedEdits(each) {
  const meetsAffected = meetsAffectedIn(each);
  return [...rewrittenUsesIn(each)].filter((place) => !meetsAffected(place)).length;
}

/** A patch can earn `repaired` here: what is gone has a known replacement, or what stays has an error to mend. */
export function canBeJudged({ replacements = {} }, { label, change }) {
  if (change.severity !== 'breaking') return false;
  const element = change.value === undefined ? change.element : `${change.element}.${change.value}`;
  const isGone = takesName(change) || effectOf(change) === 'value-removed';
  return listedFor(replacements, element) !== undefined || (!isGone && label.evidence.includes('compiler'));
}
