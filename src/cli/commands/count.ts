import { type Command, Option } from 'commander';
import type { Vendor } from '../../../corpus/vendors/vendor.js';
import { builtInVendors } from '../../api/built-in-vendors.js';
import { CorpusError, suggest } from '../../io/errors.js';
import { print, printJson, progress, warn } from '../../io/terminal.js';
import type { Rule } from '../../survey/packages/choose.js';
import { surveyUpgrades, type UpgradeSurvey } from '../../survey/packages/survey.js';
import type { Candidate } from '../../survey/read-each.js';
import { rememberedVendor } from '../../survey/remembered-vendor.js';
import { readRepositoryList } from '../../survey/repository-list.js';
import { type Survey, survey } from '../../survey/survey.js';
import { integer, jobsOption, jsonOption, positiveInteger } from '../options.js';

interface Flags extends Rule {
  readonly vendor?: string;
  readonly repos?: string;
  readonly search?: boolean;
  readonly limit?: number;
  readonly recipe?: string;
  readonly jobs: number;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description('find the major upgrades in the history of each repository, or count those of one vendor')
    .option(
      '--vendor <name>',
      `${builtInVendors().join(', ')}, a vendor's file or any npm package (default: every package)`,
    )
    .option('--repos <file>', 'a list of names, URLs or paths; - reads standard input')
    .addOption(new Option('--search', "find repositories with GitHub's code search; needs a token").conflicts('repos'))
    .option('--limit <n>', 'stop at this many repositories', positiveInteger)
    .option('--recipe <out>', 'also write a recipe for corpus freeze')
    .addOption(ruleOption('--seed <n>', 'the seed that chooses among upgrades', 1).argParser(integer))
    .addOption(ruleOption('--per-repository <n>', 'the most upgrades with edits from one repository', 15))
    .addOption(ruleOption('--per-package <n>', 'the most upgrades of one package', 25))
    .addOption(ruleOption('--max-scripts <n>', "the most scripts in an upgrade's folder"))
    .addOption(ruleOption('--min-edited <n>', 'the fewest edited scripts that import the package'))
    .addOption(ruleOption('--max-cases <n>', 'the most upgrades in all'))
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action((flags: Flags) => (flags.vendor === undefined ? countUpgrades(flags) : countVendor(flags.vendor, flags)));
}

const ruleOption = (flags: string, description: string, usual?: number): Option =>
  new Option(flags, `for a recipe with no vendor, ${description}`)
    .argParser(positiveInteger)
    .default(usual)
    .conflicts('vendor');

async function countUpgrades(flags: Flags): Promise<void> {
  if (flags.search)
    throw new CorpusError('--search needs a vendor to search for', 'Add --vendor NAME, or give --repos FILE.');
  if (flags.repos === undefined) throw new CorpusError('there are no repositories to survey', 'Add --repos FILE.');
  const candidates = readRepositoryList(flags.repos).slice(0, flags.limit);
  const found = await surveyUpgrades({ candidates }, flags.jobs);
  if (flags.json) printJson(found);
  else print((await import('../../survey/packages/report.js')).upgradesReport(found));
  checkReached(found);
  if (flags.recipe === undefined) return;
  const { writeUpgradesRecipe } = await import('../../survey/packages/recipe.js');
  progress(writeUpgradesRecipe(flags.recipe, found, candidates, flags));
}

async function countVendor(written: string, flags: Flags): Promise<void> {
  const vendor = await rememberedVendor(written);
  const { found, candidates } = await surveyAsAsked(vendor, flags);
  if (flags.json) printJson(found);
  else print((await import('../../survey/report.js')).surveyReport(found));
  checkReached(found);
  if (vendor.kind === 'package' && found.funnel.usesVendor === 0) {
    const hint = suggest(vendor.name, builtInVendors());
    warn(`"${vendor.name}" was taken for an npm package.${hint.startsWith('Did you') ? ` ${hint}` : ''}`);
  }
  if (flags.recipe === undefined) return;
  const { writeRecipe } = await import('../../survey/recipe.js');
  progress(writeRecipe(flags.recipe, written, found, candidates));
}

function checkReached({ excluded, repositories }: Survey | UpgradeSurvey): void {
  const { unreachable = 0 } = excluded.byReason;
  const again = 'Check the network and CORPUS_GIT_URL, then run it again: finished work is reused.';
  if (unreachable > 0 && repositories.length === 0) throw new CorpusError('no repository could be reached', again);
  if (unreachable > 0) warn(`${unreachable} could not be reached, so the counts are too low. ${again}`);
}

async function surveyAsAsked(
  vendor: Vendor,
  flags: Flags,
): Promise<{ found: Survey; candidates: readonly Candidate[] }> {
  if (flags.repos !== undefined) {
    const candidates = readRepositoryList(flags.repos).slice(0, flags.limit);
    return { found: await survey(vendor, { candidates }, flags.jobs), candidates };
  }
  if (!flags.search) throw new CorpusError('there are no repositories to survey', 'Add --repos FILE or --search.');
  const { connectGitHub } = await import('../../github/client.js');
  const { surveyBySearch } = await import('../../survey/search/discover.js');
  return surveyBySearch(connectGitHub({ purpose: '--search' }), vendor, flags);
}
