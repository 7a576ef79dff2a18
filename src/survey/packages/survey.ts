import { groupBy, sortBy } from '../../../corpus/model/canonical.js';
import { counted } from '../../../scorer/report/document.js';
import type { Stage } from '../funnel.js';
import { type Discovery, type Excluded, readEach } from '../read-each.js';
import { isFocused, type Upgrade, type UpgradeFindings, upgradeFindingsSchema } from './format.js';

interface PackageCount {
  readonly package: string;
  readonly upgrades: number;
  readonly repositories: number;
  readonly edited: number;
  readonly focused: number;
}

/** It holds no clock time and no absolute path, so the same commits give the same bytes. */
export interface UpgradeSurvey {
  readonly version: 1;
  readonly vendor: null;
  /** Repositories. Each stage lies within the one before it. */
  readonly funnel: Readonly<Record<Stage, number>>;
  readonly totals: Readonly<Record<'upgrades' | 'cases' | 'edited' | 'focused' | 'repairedLater', number>>;
  /** By the main package of each case, those with the most edited first. */
  readonly byPackage: readonly PackageCount[];
  readonly excluded: Excluded;
  readonly repositories: readonly ({ readonly repo: string } & Omit<UpgradeFindings, 'upgrades'>)[];
  readonly upgrades: readonly Upgrade[];
}

/** Raise it when the same commit would give other findings, so that cached ones are not reused. */
const rules = 3;

export const isMain = (upgrade: Upgrade): boolean => upgrade.package === upgrade.main;
const isEdited = ({ editedImporters }: Pick<Upgrade, 'editedImporters'>): boolean => editedImporters > 0;

/** Every major upgrade of any package, in each repository's history. */
export async function surveyUpgrades(discovery: Discovery, jobs: number): Promise<UpgradeSurvey> {
  const { repositories, excluded } = await readEach(discovery, jobs, {
    subject: ['upgrades', rules],
    schema: upgradeFindingsSchema,
    read: async (repository, commit) => (await import('./read.js')).readUpgrades(repository, commit),
    gistOf: ({ upgrades }) => counted(upgrades.length, 'upgrade'),
  });
  const upgrades = repositories.flatMap(({ repo, upgrades }) => upgrades.map((upgrade) => ({ repo, ...upgrade })));
  const cases = upgrades.filter(isMain);
  const reaching = (test: (found: UpgradeFindings) => boolean): number => repositories.filter(test).length;
  const byPackage = [...groupBy(cases, ({ main }) => main)].map(([name, own]) => ({
    package: name,
    upgrades: own.length,
    repositories: new Set(own.map(({ repo }) => repo)).size,
    edited: own.filter(isEdited).length,
    focused: own.filter(isFocused).length,
  }));
  return {
    version: 1,
    vendor: null,
    funnel: {
      candidates: repositories.length + excluded.total,
      usesVendor: reaching(({ usesVendor }) => usesVendor),
      pinned: reaching(({ pinned }) => pinned),
      bumped: reaching(({ bumped }) => bumped),
      crossedBreaking: reaching((found) => found.upgrades.length > 0),
      repaired: reaching((found) => found.upgrades.some(isEdited)),
    },
    totals: {
      upgrades: upgrades.length,
      cases: cases.length,
      edited: cases.filter(isEdited).length,
      focused: cases.filter(isFocused).length,
      repairedLater: cases.filter(({ through }) => through).length,
    },
    byPackage: sortBy(
      byPackage,
      ({ edited }) => -edited,
      ({ upgrades }) => -upgrades,
      (count) => count.package,
    ),
    excluded,
    repositories: repositories.map(({ upgrades: _upgrades, ...rest }) => rest),
    upgrades,
  };
}
