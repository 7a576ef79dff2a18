import { Document, isNode } from 'yaml';
import { inert } from '../../../corpus/model/inert.js';
import type { RecipeSource } from '../../../corpus/model/recipe.js';
import { counted } from '../../../scorer/report/document.js';
import { builtInFile } from '../../api/built-in-vendors.js';
import { isVendorFile, loadVendor } from '../../api/load-vendor.js';
import { writeFileAtomic } from '../../io/atomic.js';
import { CorpusError } from '../../io/errors.js';
import type { Candidate } from '../read-each.js';
import { addressesFor } from '../recipe.js';
import { chooseCases, companionsFinder, editedPerUnedited, omissions, type Rule, rankOf } from './choose.js';
import { maxOtherDependencies, type Upgrade } from './format.js';
import { folderAround } from './steps.js';
import type { UpgradeSurvey } from './survey.js';

const rankNames = ['focused', 'edited', 'no edit'];

function ruleText({ seed, perRepository, perPackage, maxScripts, minEdited, maxCases }: Rule): string {
  const steps = [
    'Packages that moved together are one case.',
    maxScripts && `A case whose folder has more than ${counted(maxScripts, 'script')} is left out.`,
    minEdited && `A case with fewer than ${counted(minEdited, 'edited script')} that import the package is left out.`,
    `Cases are taken in three ranks, and within a rank at random with the seed ${seed}.
    focused: half or more of the edited scripts import the package, and at most ${maxOtherDependencies} other dependencies moved.
    edited: some edited script imports it.
    no edit: none does, and it is no development dependency.`,
    `A repository gives at most ${perRepository} with edits, and one without for every ${editedPerUnedited} of those, or at least one.
    A package gives at most ${perPackage}.`,
    maxCases && `The recipe holds the first ${maxCases}.`,
  ];
  return [
    " Major upgrades, each at the commit before it, chosen by this rule and by no detector's score.",
    ...steps.filter(Boolean).map((step, index) => ` ${index + 1}. ${step}`),
  ].join('\n');
}

/** Writes the upgrades worth labelling, each as a `release` source. Returns a line that says what it wrote. */
export function writeUpgradesRecipe(
  path: string,
  survey: UpgradeSurvey,
  candidates: readonly Candidate[],
  rule: Rule,
): string {
  const { chosen, omitted } = chooseCases(survey.upgrades, rule);
  if (chosen.length === 0) {
    const message = `${path}: no recipe was written, because no upgrade is worth labelling`;
    throw new CorpusError(message, 'Survey other repositories, or leave out --recipe.');
  }
  const addresses = addressesFor(path, candidates);
  const companionsOf = companionsFinder(survey.upgrades);
  const sources = chosen.map((main) => sourceOf(main, companionsOf(main), addresses.get(main.repo) ?? main.repo));
  const document = new Document(
    { version: 1, name: 'upgrades', seed: rule.seed, origins: ['release'], sources },
    { aliasDuplicateObjects: false },
  );
  document.commentBefore = ruleText(rule);
  for (const [index, each] of chosen.entries()) {
    const source = document.getIn(['sources', index]);
    const edits = `imported by ${each.editedImporters} of ${counted(each.editedFiles, 'edited script')}`;
    if (isNode(source)) source.commentBefore = inert(` ${rankNames[rankOf(each)]}, on ${each.date}: ${edits}`);
  }
  const reasons = Object.entries(omissions).flatMap(([omission, why]) => {
    const { length } = omitted.filter((each) => each === omission);
    return length > 0 ? ` ${length} ${omission}: ${why}` : [];
  });
  if (omitted.length > 0)
    document.comment = [` Left out, of ${counted(survey.totals.cases, 'case')}:`, ...reasons].join('\n');
  writeFileAtomic(path, document.toString());
  const packages = counted(new Set(chosen.map(({ main }) => main)).size, 'package');
  const left = omitted.length > 0 ? ` Its last lines say why it leaves out ${omitted.length}.` : '';
  return `Wrote ${path}: ${counted(chosen.length, 'upgrade')} of ${packages}.${left}`;
}

function sourceOf(main: Upgrade, companions: readonly Upgrade[], repo: string): RecipeSource {
  const { parent, from, to, commit, through } = main;
  const directory = folderAround([main, ...companions].map((each) => `${each.directory}/package.json`));
  const moved = Object.fromEntries(companions.map((each) => [each.package, each.to]));
  return {
    repo,
    commit: parent,
    directory: directory === '.' ? undefined : directory,
    vendor: vendorOf(main.package),
    sdk: from,
    upgrade: { to, commit, through, companions: companions.length > 0 ? moved : undefined },
  };
}

/** A package's name may also be that of a built-in vendor with another SDK, or look like a file's. */
function vendorOf(name: string): string {
  const isTaken = isVendorFile(name) || (builtInFile(name) !== undefined && loadVendor(name).sdk !== name);
  return isTaken ? `npm:${name}` : name;
}
