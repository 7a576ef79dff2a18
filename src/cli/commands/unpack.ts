import type { Command } from 'commander';
import { print, printJson } from '../../io/terminal.js';
import { userPath } from '../../io/text.js';
import { sizeInWords, unpack } from '../../manifest/archive.js';
import { jsonOption } from '../options.js';

export function define(command: Command): void {
  command
    .description('fill the cache from a file that corpus pack wrote')
    .argument('<file>', 'the tar file, gzipped or not, or - for standard input')
    .addOption(jsonOption())
    .action(async (path: string, { json }: { json?: true }) => {
      const packed = await unpack(path === '-' ? path : userPath(path));
      if (json) printJson(packed);
      else print(`Unpacked ${sizeInWords(packed)} for ${packed.name}, ${packed.manifest}.`);
    });
}
