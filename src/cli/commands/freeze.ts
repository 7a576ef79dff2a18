import type { Command } from 'commander';
import type { Shard } from '../../../corpus/model/shard.js';
import { counted } from '../../../scorer/report/document.js';
import { type Finished, freezeSources } from '../../freeze/freeze.js';
import { checkOutsideFixtures, readPlan } from '../../freeze/plan.js';
import { publish } from '../../freeze/publish.js';
import { writeShard } from '../../freeze/shards.js';
import { workersThatFit } from '../../freeze/worker-pool.js';
import { CorpusError } from '../../io/errors.js';
import { print, printJson, progress } from '../../io/terminal.js';
import { userPath } from '../../io/text.js';
import { summaryTable } from '../../manifest/summary.js';
import { checkReplaceable } from '../../manifest/write.js';
import { integer, jobsOption, jsonOption, notBlank, positiveInteger, shardOption } from '../options.js';

interface Options {
  readonly out: string;
  readonly jobs: number;
  readonly heap?: number;
  readonly timeout: number;
  readonly name?: string;
  readonly seed?: number;
  readonly fresh?: true;
  readonly shard?: Shard;
  readonly recordFaults?: true;
  readonly json?: true;
}

export function define(command: Command): void {
  command
    .description("fetch and label a recipe's sources, and write a manifest")
    .argument('<recipe>', 'a YAML or JSON recipe')
    .requiredOption('--out <manifest>', 'the folder to write')
    .addOption(jobsOption().default(workersThatFit(), 'all cores, as memory allows'))
    .option('--heap <mb>', "each worker's heap, so that a large source needs no second try", positiveInteger)
    .option('--timeout <seconds>', 'the longest that labelling one source may take', positiveInteger, 1800)
    .option('--name <name>', "give the manifest this name and not the recipe's", notBlank)
    .option('--seed <n>', "use this seed and not the recipe's, for other pairs", integer)
    .option('--fresh', 'label every source again; downloads are still reused')
    .addOption(shardOption())
    .option('--record-faults', 'record a source that was unreachable or timed out as excluded, and go on')
    .addOption(jsonOption())
    .action((recipe: string, options: Options) => freeze(recipe, options, command.optsWithGlobals().debug === true));
}

async function freeze(recipe: string, options: Options, debug: boolean): Promise<void> {
  const { shard, json } = options;
  const plan = readPlan(recipe, options);
  const out = userPath(options.out);
  checkOutsideFixtures(plan, out);
  checkReplaceable(out);

  let done = 0;
  const finished = await freezeSources(plan, options, (each, total) => {
    progress(`[${++done}/${total}] ${each.outcome.name}: ${describe(each, debug)}`);
  });
  const passing = finished.filter((each) => each.passing).map(({ outcome }) => outcome.name);
  if (passing.length > 0 && !options.recordFaults) {
    throw new CorpusError(
      `a fault that may pass stopped ${passing.join(', ')}, so nothing was written`,
      'Run it again: finished sources are reused. To record these as excluded, add --record-faults.',
    );
  }

  const outcomes = finished.map(({ outcome }) => outcome);
  if (shard) {
    await writeShard({ ...shard, plan: plan.digest, heading: plan.heading }, outcomes, out);
    if (json) printJson({ shard, sources: outcomes.length });
    else print(`Wrote shard ${shard.index}/${shard.count} to ${options.out}. Join all of them with corpus merge.`);
    return;
  }
  const summary = await publish(plan.heading, outcomes, out);
  if (json) printJson(summary);
  else print(summaryTable(summary));
}

function describe({ outcome: { analysis }, cost, said }: Finished, debug: boolean): string {
  const lines = (said ?? '').split('\n');
  const cause = debug ? said : (lines.find((line) => /^\w*Error\b/.test(line)) ?? lines[0]);
  const because = cause ? ` (${cause})` : '';
  if (analysis.kind === 'excluded') return `left out, ${analysis.reason}: ${analysis.detail}${because}`;

  const pairs = analysis.cases.reduce((sum, { changes }) => sum + changes.length, 0);
  const cases = analysis.cases.length;
  const made = cases === 0 ? 'left out, no-sites' : `${counted(cases, 'case')}, ${counted(pairs, 'pair')}`;
  const spent = cost ? `${cost.cpuSeconds.toFixed(1)} s of CPU, worker's peak ${cost.peakMb} MB` : 'reused';
  return `${made} (${spent})`;
}
