import type { Command } from 'commander';
import { caseStatuses } from '../../../corpus/model/run.js';
import { textTable } from '../../../corpus/model/table.js';
import { loadDetector } from '../../detectors/detector.js';
import { type RunOptions, runDetector } from '../../detectors/run/run-detector.js';
import { print, printJson, progress } from '../../io/terminal.js';
import { loadManifest } from '../../manifest/load.js';
import { jsonOption, shardOption } from '../options.js';
import { addRunOptions } from '../run-options.js';

type Options = RunOptions & { detector: string; out: string; json?: true };

export function define(command: Command): void {
  addRunOptions(command.description("run a detector on a manifest's cases"))
    .requiredOption('--out <run>', 'the file to write; a run that was cut off resumes from beside it')
    .option('--case <id>', 'run only this case; may be repeated', (id, ids: string[] = []) => [...ids, id])
    .addOption(shardOption())
    .addOption(jsonOption())
    .action(async (path: string, options: Options) => {
      const run = await runDetector(loadManifest(path), loadDetector(options.detector), options);
      const results = run.repeats.flat();
      const statuses = caseStatuses.filter((status) => status !== 'not-run');
      const counts = statuses.map(
        (status) => [status, results.filter((each) => each.status === status).length] as const,
      );
      const findings = results.reduce((sum, result) => sum + result.findings.length, 0);
      if (options.json) {
        const cases = { total: results.length, byStatus: Object.fromEntries(counts) };
        printJson({ manifest: run.manifest, detector: run.detector.name, cases, findings });
        return;
      }
      const row = [run.detector.name, results.length, ...counts.map(([, count]) => count), findings];
      print(textTable(['detector', 'cases', ...statuses, 'findings'], [row]));
      if (!options.shard) progress(nextStep(path, options));
    });
}

/** A case that was not run is scored as misses, unless the score is limited to one case too. */
function nextStep(manifest: string, { out, case: ids = [] }: Options): string {
  const command = `corpus score ${manifest} ${out}`;
  const [first, ...others] = new Set(ids);
  if (first === undefined) return `Score it with: ${command}`;
  return `Score ${others.length === 0 ? 'it' : 'one case at a time'} with: ${command} --case ${first}`;
}
