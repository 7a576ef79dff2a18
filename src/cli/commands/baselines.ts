import { join } from 'node:path';
import type { Command } from 'commander';
import type { Manifest } from '../../../corpus/model/manifest.js';
import { whyOutage } from '../../../scorer/gates/unscored.js';
import { counted } from '../../../scorer/report/document.js';
import { overview } from '../../../scorer/report/overview.js';
import { toText } from '../../../scorer/report/text.js';
import type { Score } from '../../../scorer/score-format.js';
import { baselineNames, findingBaselineNames, loadDetector, repairBaselineNames } from '../../detectors/detector.js';
import { runDetector } from '../../detectors/run/run-detector.js';
import { CorpusError, suggest } from '../../io/errors.js';
import { print, printJson, progress } from '../../io/terminal.js';
import { loadManifest } from '../../manifest/load.js';
import type { Selection } from '../../manifest/selection.js';
import { rememberManifest } from '../../results/find-manifest.js';
import { writeScore } from '../../results/score-file.js';
import { jobsOption, jsonOption, manifestArgument } from '../options.js';
import { scorerFor } from '../scoring.js';
import { addSelectionOptions } from '../selecting.js';

interface Options extends Selection {
  readonly only?: string[];
  readonly repairs?: true;
  readonly out?: string;
  readonly jobs: number;
  readonly json?: true;
}

/** Real upgrades freeze their replacements from format version 2 on. With those, one baseline that edits shows a repair rate too. */
function defaultsFor({ cases }: Manifest): readonly string[] {
  return cases.some(({ replacements }) => replacements) ? [...findingBaselineNames, 'rename'] : findingBaselineNames;
}

export function define(command: Command): void {
  addSelectionOptions(command)
    .description('run and score the built-in baselines, and print their table')
    .addArgument(manifestArgument().argOptional().default('starter'))
    .option('--only <names>', `some of ${baselineNames.join(',')}`, (names, earlier: string[] = []) => [
      ...new Set([...earlier, ...names.split(',')]),
    ])
    .option('--repairs', `run those that edit: ${repairBaselineNames.join(', ')}`)
    .option('--out <dir>', 'also write each score there, as NAME.json')
    .addOption(jobsOption())
    .addOption(jsonOption())
    .action(async (path: string, { only, repairs, out, jobs, json, ...selection }: Options) => {
      const unknown = only?.find((name) => !baselineNames.includes(name));
      if (unknown !== undefined)
        throw new CorpusError(`unknown baseline "${unknown}"`, suggest(unknown, baselineNames));
      const loaded = loadManifest(path, selection);
      rememberManifest(loaded);
      const scores: Score[] = [];
      for (const name of only ?? (repairs ? repairBaselineNames : defaultsFor(loaded.manifest))) {
        progress(`running ${name} on the ${counted(loaded.manifest.cases.length, 'case')} of ${loaded.manifest.name}`);
        const run = await runDetector(loaded, loadDetector(name), { jobs });
        const results = run.repeats.flat();
        if (results.length > 0 && results.every(({ status }) => status === 'excluded')) {
          const next = 'Check the network, CORPUS_GIT_URL and your npm configuration.';
          throw new CorpusError(`no source of ${loaded.manifest.name} could be had: ${results[0]?.cause}`, next);
        }
        const scored = await scorerFor(loaded, {})(run);
        const outage = out === undefined ? undefined : whyOutage(scored);
        if (outage) throw new CorpusError(`${out}: not recorded: ${outage.refused}`, outage.next);
        if (out !== undefined) writeScore(join(out, `${name}.json`), scored);
        scores.push(scored);
      }
      if (json) printJson(scores);
      else print(toText(overview(scores)));
    });
}
