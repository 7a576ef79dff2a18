import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { mergeRunFiles } from '../../detectors/merge-runs.js';
import { publish } from '../../freeze/publish.js';
import { joinShards } from '../../freeze/shards.js';
import { CorpusError } from '../../io/errors.js';
import { print, printJson } from '../../io/terminal.js';
import { userPath } from '../../io/text.js';
import { headerFile, shardFile } from '../../manifest/records.js';
import { summaryTable } from '../../manifest/summary.js';
import { jsonOption } from '../options.js';

export function define(command: Command): void {
  command
    .description('join the shards of a freeze, or of a run, into what one machine would have written')
    .argument('<shards...>', 'each output of freeze --shard or run --shard, exactly once')
    .requiredOption('--out <path>', 'the manifest or run to write')
    .addOption(jsonOption())
    .action(async (written: string[], { out, json }: { out: string; json?: true }) => {
      const paths = written.map((path) => path.replaceAll('\\', '/'));
      const whole = paths.find((path) => existsSync(join(path, headerFile)));
      if (whole) throw new CorpusError(`${whole}: it is a whole manifest`, 'Give the folders that --shard wrote.');

      if (paths.some((path) => existsSync(join(path, shardFile)))) {
        const { heading, outcomes } = joinShards(paths);
        const summary = await publish(heading, outcomes, userPath(out));
        if (json) printJson(summary);
        else print(summaryTable(summary));
        return;
      }
      mergeRunFiles(paths, out);
      if (json) printJson({ shards: paths.length, out });
      else print(`Merged ${paths.length} shards of a run into ${out}.`);
    });
}
