import { lazy } from '../../corpus/model/memo.js';
import { isSynthetic, type Origin } from '../../corpus/model/vocabulary.js';
import { sidesOf } from '../api/changes/between.js';
import { withinBudget } from '../sites/budget.js';
import { type Indexed, indexed } from '../sites/indexed.js';
import { createWorkspace, sdkModule, type Workspace } from '../typescript/workspace.js';
import { contractCases } from './origins/contract.js';
import { labelHttpSource } from './origins/http.js';
import { importedCases } from './origins/imported.js';
import { injectedCases } from './origins/injected.js';
import { releaseCases } from './origins/release.js';
import type { Drafts, Labelled, Subject } from './subject.js';
import { Unusable } from './unusable.js';

const labellers: Record<Origin, (subject: Subject, source: Indexed) => Drafts> = {
  contract: (subject, { index }) => contractCases(subject, index()),
  injected: (subject, { index }) => injectedCases(subject, index()),
  release: releaseCases,
  imported: importedCases,
};

/** Has each of a source's origins make cases of it. A synthetic change needs only the SDK; a real one, all dependencies. */
export async function labelSource(subject: Subject): Promise<Labelled> {
  if (subject.sdk.openapi) return labelHttpSource(subject);
  const { tree, sdk, upgrade, sdkUsers, origins } = subject;
  const alone = createWorkspace({ tree, packages: [sdk] });
  const installed = lazy(() =>
    upgrade
      ? alone.withPackages(sidesOf(sdk, upgrade.to, upgrade.companions).before, upgrade.installed?.before)
      : alone,
  );

  function labelIn(workspace: () => Workspace, own: readonly Origin[]): Labelled[] {
    if (own.length === 0) return [];
    const source = indexed(withinBudget(workspace(), sdkUsers), sdkUsers);
    const isTyped = sdkModule(source.workspace.program([])) !== undefined;
    const detail = `${sdk.name}@${sdk.version} has no declarations`;
    if (!isTyped && (own.length === origins.length || !own.some(isSynthetic)))
      throw new Unusable('sdk-untyped', detail);
    return own.map((origin) => ({
      ...(isTyped
        ? labellers[origin](subject, source)
        : { cases: [], excluded: [{ origin, reason: 'not-mutable', count: 1, detail }] }),
      unread: source.index().unread,
    }));
  }

  const drafts = [
    ...labelIn(() => alone, origins.filter(isSynthetic)),
    ...labelIn(
      installed,
      origins.filter((origin) => !isSynthetic(origin)),
    ),
  ];
  return {
    cases: drafts.flatMap(({ cases }) => cases),
    excluded: drafts.flatMap(({ excluded }) => excluded),
    warnings: [...new Set(drafts.flatMap(({ warnings = [] }) => warnings))],
    unread: [...new Map(drafts.flatMap(({ unread }) => unread).map((omitted) => [omitted.file, omitted])).values()],
  };
}
