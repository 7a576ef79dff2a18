import { sortBy } from '../../corpus/model/canonical.js';
import type { Change } from '../../corpus/model/change.js';
import type { Label } from '../../corpus/model/label.js';
import type { Case } from '../../corpus/model/manifest.js';
import { severities, type Verdict } from '../../corpus/model/vocabulary.js';
import { innerMap } from './claim.js';

export interface Site {
  readonly label: Label;
  readonly change: Change;
}

/** What one line anchors: by verdict, the sites that stand on it, and the affected and unknown sites of its calls. */
export type Anchor = Record<Verdict | 'throughCall' | 'unknownThroughCall', Site[]>;

/** An anchor with these sites in each role. */
export const anchorWith = (sitesIn: (role: keyof Anchor) => Site[]): Anchor => ({
  affected: sitesIn('affected'),
  unaffected: sitesIn('unaffected'),
  unknown: sitesIn('unknown'),
  throughCall: sitesIn('throughCall'),
  unknownThroughCall: sitesIn('unknownThroughCall'),
});

interface Anchors {
  /** Breaking first, then in source order. */
  readonly sites: readonly Site[];
  readonly byFile: ReadonlyMap<string, ReadonlyMap<number, Anchor>>;
}

export function anchorsOf({ id, changes, labels }: Case): Anchors {
  const changesById = new Map(changes.map((change) => [change.id, change]));
  const sites = sortBy(
    labels.map((label): Site => {
      const change = changesById.get(label.change);
      if (!change) throw new RangeError(`a label of case ${id} names the change ${label.change}, which it lacks`);
      return { label, change };
    }),
    ({ change }) => severities.indexOf(change.severity),
    ({ label }) => label.file,
    ({ label }) => label.line,
    ({ label }) => label.column,
    ({ label }) => label.change,
  );

  const byFile = new Map<string, Map<number, Anchor>>();
  const add = (site: Site, role: keyof Anchor, file: string, line: number): void => {
    const lines = innerMap(byFile, file);
    const anchor = lines.get(line) ?? anchorWith(() => []);
    lines.set(line, anchor);
    if (anchor.affected.at(-1) !== site && anchor[role].at(-1) !== site) anchor[role].push(site);
  };
  for (const site of sites) {
    const { verdict, file, line, calls } = site.label;
    add(site, verdict, file, line);
    if (verdict === 'unaffected') continue;
    const role = verdict === 'affected' ? 'throughCall' : 'unknownThroughCall';
    for (const call of calls) {
      add(site, role, call.file, call.line);
      add(site, role, call.file, call.calleeLine);
    }
  }
  return { sites, byFile };
}
