// What counts as a real break, for choosing v2's upgrades and for its data sheet.
import { effectOf, takesName } from '../../dist/corpus/model/kinds.js';
import { listedFor } from '../../dist/src/repairs/replacements.js';

/** The affected sites of a case, each with its change. */
export function affectedIn({ changes, labels }) {
  const byId = new Map(changes.map((change) => [change.id, change]));
  return labels.flatMap((label) => (label.verdict === 'affected' ? { label, change: byId.get(label.change) } : []));
}

/** A site that breaks or behaves otherwise. A stale pin is none, and neither is a deprecation. */
export const isBreak = ({ change }) => change.severity !== 'deprecated' && change.kind !== 'api-version-changed';

export const breaksIn = (each) => affectedIn(each).filter(isBreak);

/** How many lines use the package and were rewritten by the migration, with no affected site to say why. */
export function unexplainedEdits(each) {
  const anchors = affectedIn(each).flatMap(({ label }) => [label, ...label.calls]);
  const isExplained = (file, line) => anchors.some((anchor) => anchor.file === file && anchor.line === line);
  return (each.blindSpots ?? [])
    .filter(({ reason }) => reason === 'rewritten-use')
    .flatMap(({ file, lines }) =>
      lines.flatMap(([first, last]) =>
        Array.from({ length: last - first + 1 }, (_, index) => first + index).filter((at) => !isExplained(file, at)),
      ),
    ).length;
}

/** A patch can earn `repaired` here: what is gone has a known replacement, or what stays has an error to mend. */
export function canBeJudged({ replacements = {} }, { label, change }) {
  if (change.severity !== 'breaking') return false;
  const element = change.value === undefined ? change.element : `${change.element}.${change.value}`;
  const isGone = takesName(change) || effectOf(change) === 'value-removed';
  return listedFor(replacements, element) !== undefined || (!isGone && label.evidence.includes('compiler'));
}
