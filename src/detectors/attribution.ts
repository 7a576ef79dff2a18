import type { Case, Manifest } from '../../corpus/model/manifest.js';
import { memo } from '../../corpus/model/memo.js';
import type { Finding, Rule } from '../../corpus/model/run.js';
import { changeKinds } from '../../corpus/model/vocabulary.js';
import { CorpusError, suggest } from '../io/errors.js';
import type { LoadedManifest } from '../manifest/load.js';
import type { Reported } from './formats/format.js';

/** Turns what a tool said of one case into findings. `files` gives the tree's path for each path as written. */
export function attribute(
  reported: readonly Reported[],
  files: ReadonlyMap<string, string>,
  { id, changes }: Pick<Case, 'id' | 'changes'>,
  rules: readonly Rule[],
): Finding[] {
  // A rule that is made from case.json needs no declaration: its id can be the change's, after any plugin's prefix.
  const names = new Set(changes.flatMap((change) => [change.id, change.element]));
  const mapped = new Set(rules.filter((rule) => rule.changes).map((rule) => rule.id));
  const changeOfRule = (rule: string | undefined): string | undefined =>
    rule === undefined || mapped.has(rule)
      ? undefined
      : [rule, rule.slice(rule.lastIndexOf('/') + 1)].find((name) => names.has(name));

  return reported.map((said) => {
    const change = said.change ?? changeOfRule(said.rule);
    const finding: Finding = { case: id, file: files.get(said.file) ?? said.file, line: said.line, change };
    if (said.rung) finding.rung = said.rung;
    if (said.rule) finding.rule = said.rule;
    if (said.severity) finding.severity = said.severity;
    if (said.editedThrough) finding.editedThrough = said.editedThrough;
    if (said.supporting) finding.supporting = true;
    return finding;
  });
}

/** Every name by which a finding may refer to a change of a manifest. */
export interface ChangeNames extends Iterable<string> {
  has(name: string): boolean;
}

/** The cases outside a selection are read only for a name that none inside it has. */
export function changeNames({ manifest, whole = manifest }: LoadedManifest): ChangeNames {
  const namesIn = memo(
    ({ cases }: Manifest) =>
      new Set(cases.flatMap(({ changes }) => changes.flatMap(({ id, element }) => [id, element]))),
  );
  return {
    has: (name) => namesIn(manifest).has(name) || namesIn(whole).has(name),
    [Symbol.iterator]: () => namesIn(whole).values(),
  };
}

/**
 * A finding that names a change which the manifest lacks is a false positive. When every name is like that,
 * the tool means something else by `change`, and its score would be a zero that says nothing about it.
 */
export function checkChangeNames(
  output: string,
  reported: readonly Reported[],
  names: ChangeNames,
  warn: (message: string) => void,
): void {
  let first: string | undefined;
  let unknown = 0;
  for (const { change } of reported) {
    if (change === undefined || names.has(change)) continue;
    first ??= change;
    unknown++;
  }
  if (first === undefined) return;
  if (unknown === reported.length) {
    const next = `${suggest(first, [...names])} A change is named by its id or element in case.json.`;
    throw new CorpusError(`${output}: unknown change "${first}"`, next);
  }
  warn(`${output}: unknown change "${first}"; the ${unknown} that name an unknown change meet no site`);
}

/** All findings of a rule that is mapped to no change are false. That may be right, or a slip in the mapping. */
export function checkRules(rules: readonly Rule[], loaded: LoadedManifest, warn: (message: string) => void): void {
  const names = changeNames(loaded);
  const isKnown = (name: string): boolean => changeKinds.some((kind) => kind === name) || names.has(name);
  const [first, ...others] = rules.filter(({ changes }) => changes && !changes.some(isKnown));
  if (!first) return;
  const more = others.length > 0 ? `, and neither do ${others.length} more rules` : '';
  const hint = suggest(first.changes?.[0] ?? '', [...changeKinds, ...names]);
  const { name } = loaded.whole ?? loaded.manifest;
  warn(`the rule "${first.id}" names no change of ${name}${more}. Its findings will be false. ${hint}`);
}
