import type { Case } from '../../corpus/model/manifest.js';
import type { CaseResult, JudgedResult, Run } from '../../corpus/model/run.js';
import { isSynthetic } from '../../corpus/model/vocabulary.js';
import { guidesFor } from '../api/guides/guides.js';
import { type Replacements, replacementsIn } from '../api/guides/replacements.js';
import { CorpusError, messageOf } from '../io/errors.js';
import { progress } from '../io/terminal.js';
import { type LoadedManifest, sourceOf } from '../manifest/load.js';
import { orExcluded } from '../sources/unavailable.js';
import { settingOpener } from './compile/open-setting.js';
import { judgePatch, siteRepairOf } from './judge-patch.js';
import { editsInPatch } from './patch/read.js';
import { repairableSites, replacementsOfSynthetic } from './replacements.js';

/** The run with the verdicts on its patches. A case that the run has no result for has no patch, and repairs nothing. */
export async function judgeRun(loaded: LoadedManifest, run: Run): Promise<Run> {
  const { cases } = loaded.manifest;
  const openSetting = settingOpener(loaded);
  const repeats = run.repeats.map((results) => new Map<string, JudgedResult>(results.map((own) => [own.case, own])));
  const total = run.repeats.flat().filter(({ patch }) => patch).length;
  if (total > 1) progress(`judging ${total} patches`);

  async function judge(each: Case, result: CaseResult): Promise<JudgedResult> {
    const { sites, leftOut } = repairableSites(each);
    const { replacements, usesShippedGuides } = replacementsOf(loaded, each);
    const facts = { leftOut, usesShippedGuides };
    if (!result.patch) {
      const reason = result.status === 'scored' ? 'The patch is empty.' : 'The case has no patch.';
      const newErrors = sites.filter(({ label }) => label.evidence.includes('compiler')).length;
      const untouched = sites.map((site) => siteRepairOf(site, { verdict: 'untouched', reason }));
      return { ...result, repair: { ...facts, sites: untouched, newErrors, errors: [] } };
    }
    const setting = await orExcluded(openSetting(each));
    if ('excluded' in setting)
      return { case: each.id, status: 'excluded', cause: `${setting.excluded}: ${setting.detail}`, findings: [] };
    const edits = editsInPatch(`the patch of case ${each.id}`, result.patch, setting.before.tree);
    try {
      const { findings, ...repair } = judgePatch(each, setting, replacements, { edits, findings: result.findings });
      return { ...result, findings, repair: { ...facts, ...repair } };
    } catch (error) {
      if (error instanceof CorpusError) throw error;
      // A recursive type can overflow the compiler's stack. Its case fails in plain sight, and the others go on.
      const cause = `corpus could not judge its patch: ${messageOf(error)}`;
      return judge(each, { case: each.id, status: 'unreadable', cause, findings: [] });
    }
  }

  // Case by case, so that the repeats of one share its parsed files.
  for (const each of cases) {
    for (const results of repeats) {
      const result = results.get(each.id) ?? { case: each.id, status: 'not-run', findings: [] };
      results.set(each.id, await judge(each, result));
    }
  }
  return { ...run, repeats: repeats.map((results) => [...results.values()]) };
}

function replacementsOf(
  { manifest }: LoadedManifest,
  each: Case,
): { replacements: Replacements; usesShippedGuides: boolean } {
  if (isSynthetic(each.origin))
    return { replacements: replacementsOfSynthetic(each.changes), usesShippedGuides: false };
  if (each.replacements || each.after.kind !== 'published')
    return { replacements: each.replacements ?? {}, usesShippedGuides: false };
  const moves = [{ before: sourceOf(manifest, each).sdk, after: each.after.package }, ...(each.companions ?? [])];
  return { replacements: replacementsIn(guidesFor(moves)), usesShippedGuides: true };
}
