import { stripVTControlCharacters } from 'node:util';
import { CorpusError } from '../../io/errors.js';
import type { Format, Reported } from './format.js';

/** `file(line,col): error TS1:` and, with --pretty, `file:line:col - error TS1:`. A path may hold parentheses. */
const located = /^(\S.*?)(?:\((\d+),\d+\):|:(\d+):\d+ -) (?:error|warning|suggestion|message) (TS\d+): /;
const global = /^error TS\d+: /;
/** What is left of a clean run: the summary, and the banner of `npm run`. */
const harmless = /^(?:\s*$|> |\$ |#|.*Found 0 errors)/;

const linesOf = (text: string): string[] => stripVTControlCharacters(text).split(/\r\n?|\n/);

export const tsc: Format = {
  name: 'tsc',
  exitCodes: [0, 1, 2],
  recognises: ({ text, looksLikeJson }) =>
    !looksLikeJson && linesOf(text.slice(0, 65_536)).some((line) => located.test(line) || global.test(line)),
  read(output) {
    const lines = linesOf(output.text);
    const findings: Reported[] = [];
    let setupFault: string | undefined;
    for (const line of lines) {
      const [, file, plain, pretty, rule] = located.exec(line) ?? [];
      if (file && !file.endsWith('.json')) findings.push({ file, line: Number(plain ?? pretty) || 1, rule });
      else if (file || global.test(line)) setupFault ??= line;
    }
    if (findings.length === 0) {
      if (setupFault) throw new CorpusError(`${output.name}: tsc checked nothing: ${setupFault}`, 'Mend its options.');
      const stray = lines.findIndex((line) => !harmless.test(line));
      if (stray < 0) return [];
      throw new CorpusError(
        `${output.name}:${stray + 1}: not a tsc diagnostic: ${JSON.stringify(lines[stray]?.slice(0, 60))}`,
        'A diagnostic reads: file(line,column): error TS2339: text',
      );
    }
    if (setupFault) output.warn(`tsc also reports: ${setupFault}`);
    if (findings.every(({ rule = '' }) => /^TS1\d{3}$/.test(rule))) {
      output.warn('all of these are syntax errors, after which tsc reports no type errors');
    }
    return findings;
  },
};
