import type { Command } from 'commander';
import { compare } from '../../../scorer/compare.js';
import { isRefusal } from '../../../scorer/refusal.js';
import { comparisonReport } from '../../../scorer/report/comparison-report.js';
import { toMarkdown } from '../../../scorer/report/markdown.js';
import { toText } from '../../../scorer/report/text.js';
import { storedJson } from '../../../scorer/stored-json.js';
import { CorpusError } from '../../io/errors.js';
import { print, warn } from '../../io/terminal.js';
import { isStdout, writeReport } from '../../scores/output.js';
import { readScore } from '../../scores/score-file.js';
import { jsonOption, positiveInteger } from '../options.js';

interface Flags {
  readonly limit: number;
  readonly markdown?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description('show what changed between two scores on one manifest')
    .argument('<before>', 'a score file or a baseline')
    .argument('<after>', 'a score file')
    .option('--limit <n>', 'the most sites to print in each list', positiveInteger, 50)
    .option('--markdown <file>', 'also write the result as Markdown')
    .addOption(jsonOption())
    .action((beforePath: string, afterPath: string, { limit, markdown, json }: Flags) => {
      const [before, after] = [readScore(beforePath), readScore(afterPath)];
      const comparison = compare(before, after);
      if (isRefusal(comparison)) {
        throw new CorpusError(`cannot compare ${beforePath} and ${afterPath}: ${comparison.refused}`, comparison.next);
      }
      if (before.repeats?.varies || after.repeats?.varies) {
        warn('the detector varies from run to run, so some of these differences may be chance');
      }
      const blocks = comparisonReport(comparison, limit);
      if (markdown !== undefined) writeReport(markdown, toMarkdown(blocks));
      if (json) writeReport('-', storedJson(comparison));
      else if (!isStdout(markdown)) print(toText(blocks));
    });
}
