import { groupBy, sortBy } from '../../../corpus/model/canonical.js';
import { seeded } from '../../../corpus/model/random.js';
import { majorOf } from '../../../corpus/vendors/releases.js';
import { isTypesName } from '../../sources/install/names.js';
import { isFocused, type Upgrade } from './format.js';
import { isMain } from './survey.js';

export interface Rule {
  readonly seed: number;
  readonly perRepository: number;
  readonly perPackage: number;
  readonly maxScripts?: number;
  readonly minEdited?: number;
  readonly maxCases?: number;
}

export const omissions = {
  'types-only': 'only an @types package moved',
  'development-tool': 'a development dependency, and no script that imports it was edited',
  'too-large': 'its folder has more scripts than the limit',
  'few-edits': 'its commits edit fewer scripts that import it than the limit',
  repeat: 'the same folder makes the same upgrade again',
  'enough-unedited': 'its repository has its share of upgrades with no edit',
  'repository-full': 'its repository has its limit',
  'package-full': 'its package has its limit',
  'recipe-full': 'the recipe has its limit',
} as const;
export type Omission = keyof typeof omissions;

/** For so many upgrades with edits, a repository gives one without, which may well break nothing. */
export const editedPerUnedited = 5;

export const rankOf = (upgrade: Upgrade): number => (isFocused(upgrade) ? 0 : upgrade.editedImporters > 0 ? 1 : 2);

/** The cases worth labelling, in the survey's order. No detector has a say, and each case draws its own random number. */
export function chooseCases(upgrades: readonly Upgrade[], rule: Rule): { chosen: Upgrade[]; omitted: Omission[] } {
  const cases = upgrades.filter(isMain);
  const draw = ({ repo, commit, main, directory }: Upgrade): number =>
    seeded(rule.seed, repo, commit, main, directory).next();
  const draws = new Map(cases.map((each) => [each, draw(each)]));
  const counts = new Map<string, number>();
  const countOf = (key: string): number => counts.get(key) ?? 0;
  const chosen = new Set<Upgrade>();
  const omitted: Omission[] = [];

  for (const each of sortBy(cases, rankOf, (upgrade) => draws.get(upgrade) ?? 0)) {
    const { repo, main, directory, from, to, development, editedImporters, scripts = 0 } = each;
    const [edited, unedited, ofPackage] = [`edited ${repo}`, `unedited ${repo}`, `package ${main}`];
    const same = `same ${repo} ${directory} ${main} ${majorOf(from)} ${majorOf(to)}`;
    const isEdited = editedImporters > 0;
    const tests: [Omission, boolean][] = [
      ['types-only', isTypesName(main)],
      ['development-tool', development && !isEdited],
      ['too-large', scripts > (rule.maxScripts ?? Infinity)],
      ['few-edits', editedImporters < (rule.minEdited ?? 0)],
      ['repeat', countOf(same) > 0],
      ['repository-full', isEdited && countOf(edited) >= rule.perRepository],
      [
        'enough-unedited',
        !isEdited && countOf(unedited) >= Math.max(1, Math.floor(countOf(edited) / editedPerUnedited)),
      ],
      ['package-full', countOf(ofPackage) >= rule.perPackage],
      ['recipe-full', chosen.size >= (rule.maxCases ?? Infinity)],
    ];
    const [omission] = tests.find(([, holds]) => holds) ?? [];
    if (omission) omitted.push(omission);
    else {
      chosen.add(each);
      for (const key of [isEdited ? edited : unedited, ofPackage, same]) counts.set(key, countOf(key) + 1);
    }
  }
  return { chosen: cases.filter((each) => chosen.has(each)), omitted };
}

/** Gives the packages that moved with a case's main one. */
export function companionsFinder(upgrades: readonly Upgrade[]): (main: Upgrade) => Upgrade[] {
  // A survey lists a case's companions right after its main package.
  let current: Upgrade | undefined;
  const byMain = groupBy(upgrades, (upgrade) => {
    if (isMain(upgrade)) current = upgrade;
    return current;
  });
  return (main) => byMain.get(main)?.slice(1) ?? [];
}
