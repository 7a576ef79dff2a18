import { sortBy } from '../../../corpus/model/canonical.js';
import type { Label } from '../../../corpus/model/label.js';
import type { ExcludedPairs } from '../../../corpus/model/manifest.js';
import { severities } from '../../../corpus/model/vocabulary.js';
import type { Indexed } from '../../sites/indexed.js';
import { textAt } from '../../sources/tree-text.js';
import type { DraftCase, Drafts, Subject } from '../subject.js';
import { restOf } from './release/pairs.js';
import { releaseCases } from './release.js';

/**
 * Someone else's labels, on the release's real changes. Their verdicts stand as given. Our own labels only lend a
 * site its change, rung and anchors, and a site that we don't find goes under the unclassified change.
 */
export function importedCases(subject: Subject, source: Indexed): Drafts {
  const { imported, tree, sdk } = subject;
  if (!imported) return { cases: [], excluded: [] };
  const {
    cases: [release],
    excluded: lost,
    warnings = [],
  } = releaseCases(subject, source);
  if (lost.length > 0) return { cases: [], excluded: lost.map((own) => ({ ...own, origin: 'imported' })), warnings };
  const known = [...(release?.changes ?? []), ...severities.map((severity) => restOf(sdk.name, severity))];
  const changes = new Map(known.map((change) => [change.id, change]));

  const excluded: ExcludedPairs[] = [];
  const labels = new Map<string, Label>();
  for (const { file: written, line, rule, severity } of imported.sites) {
    const file = written.replaceAll('\\', '/').replace(/^\.\//, '');
    const text = textAt(tree, file).split('\n')[line - 1] ?? '';
    if (text.trim() === '') {
      const detail = `${file}:${line} ${tree.read(file) ? 'holds no code' : 'is not in the tree'}`;
      excluded.push({ origin: 'imported', reason: 'not-placeable', count: 1, detail });
      continue;
    }
    const own = release?.labels.find(
      (label) =>
        label.file === file &&
        label.line === line &&
        label.verdict === 'affected' &&
        changes.get(label.change)?.severity === severity,
    );
    const {
      change = restOf(sdk.name, severity).id,
      column = text.search(/\S/) + 1,
      rung = 'resolved',
      calls = [],
    } = own ?? {};
    const label: Label = { change, file, line, column, verdict: 'affected', rung, evidence: ['imported'], calls, rule };
    labels.set(`${file}:${line}:${rule}`, label);
  }

  const draft: DraftCase = {
    origin: 'imported',
    changes: [...changes.values()],
    edits: [],
    after: release?.after ?? { kind: 'edited', edits: [] },
    ...(release?.replacements && { replacements: release.replacements }),
    ...(release?.companions && { companions: release.companions }),
    ...(release?.blindSpots && { blindSpots: release.blindSpots }),
    partial: !imported.complete || excluded.length > 0,
    credit: imported.credit,
    labels: sortBy(
      labels.values(),
      ({ file }) => file,
      ({ line }) => line,
    ),
  };
  const leftOut = excluded.map(({ detail }) => `an imported label is left out: ${detail}`);
  return { cases: [draft], excluded, warnings: [...warnings, ...leftOut] };
}
