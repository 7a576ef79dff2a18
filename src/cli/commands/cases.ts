import type { Command } from 'commander';
import { textTable } from '../../../corpus/model/table.js';
import { print, printJson } from '../../io/terminal.js';
import { loadManifest, sourceOf } from '../../manifest/load.js';
import { sizeOf } from '../../manifest/summary.js';
import { jsonOption, manifestArgument } from '../options.js';

export function define(command: Command): void {
  command
    .description("list a manifest's cases")
    .addArgument(manifestArgument())
    .option('--ids', 'print only the ids, one a line')
    .addOption(jsonOption().conflicts('ids'))
    .action((path: string, options: { ids?: true; json?: true }) => {
      const { manifest } = loadManifest(path);
      const rows = manifest.cases.map((each) => {
        const { name, sdk } = sourceOf(manifest, each);
        const { pairs, labels } = sizeOf([each]);
        const { id, origin } = each;
        return { id, source: name, origin, sdk: `${sdk.name}@${sdk.version}`, changes: pairs, ...labels.byVerdict };
      });
      if (options.json) printJson(rows);
      else if (options.ids) print(rows.map(({ id }) => id).join('\n'));
      else print(textTable(Object.keys(rows[0] ?? {}), rows.map(Object.values)));
    });
}
