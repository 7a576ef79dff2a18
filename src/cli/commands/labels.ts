import { type Command, InvalidArgumentError } from 'commander';
import { groupBy } from '../../../corpus/model/canonical.js';
import { inert } from '../../../corpus/model/inert.js';
import { textTable } from '../../../corpus/model/table.js';
import { print, warn } from '../../io/terminal.js';
import { type ContextLine, contextReader } from '../../manifest/label-context.js';
import {
  blinded,
  checkFilter,
  filterKeys,
  type LabelFilter,
  type LabelRow,
  labelRows,
  sampleOf,
} from '../../manifest/label-rows.js';
import { caseOf, type LoadedManifest, loadManifest } from '../../manifest/load.js';
import { integer, jsonOption, manifestArgument, positiveInteger } from '../options.js';

interface Options extends LabelFilter {
  readonly sample?: number;
  readonly seed: number;
  readonly context?: number | true;
  readonly blind?: true;
  readonly json?: true;
}

type Shown = ReturnType<typeof blinded> | LabelRow;
type ShownInContext = Shown & { readonly context: readonly ContextLine[] };

const defaultContext = 3;

export function define(command: Command): void {
  command.description("list a manifest's labels").addArgument(manifestArgument());
  for (const key of filterKeys) {
    // A path may hold a comma.
    const values = (text: string): string[] => (key === 'file' ? [text.replaceAll('\\', '/')] : text.split(','));
    const add = (text: string, earlier: string[] = []): string[] => [...earlier, ...values(text)];
    command.option(`--${key} <${key}>`, `only labels with this ${key}; repeat it for more`, add);
  }
  command
    .option('--sample <n>', 'draw this many of them at random', positiveInteger)
    .option('--seed <n>', 'the seed of the draw', integer, 1)
    .option('--context [lines]', `show this many source lines on each side (default: ${defaultContext})`, lineCount)
    .option('--blind', 'hide the verdict and all that hints at it, for an audit')
    .addOption(jsonOption())
    .action(list);
}

function lineCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a number of lines, or put --context last.');
  return Number(text);
}

async function list(path: string, options: Options): Promise<void> {
  const { sample, seed, context, blind, json } = options;
  const loaded = loadManifest(path);
  checkFilter(loaded.manifest, options);
  const all = labelRows(loaded.manifest, options);
  const shown = (row: LabelRow): Shown => (blind ? blinded(row) : row);
  if (json && sample === undefined && context === undefined) return printArray(all, shown);

  const rows = Array.from(sample === undefined ? all : sampleOf(all, sample, seed), shown);
  if (sample !== undefined && sample > rows.length)
    warn(`only ${rows.length} labels match, so the sample is all of them`);
  const withLines = context === undefined ? undefined : await inContext(loaded, rows, context);
  if (json) await printArray(withLines ?? rows, (row) => row);
  else if (rows.length === 0) print('No labels match.');
  else if (withLines) print(withLines.map(passage).join('\n\n'));
  else print(table(rows, blind ? [] : ['verdict', 'rung', 'evidence', 'reason']));
}

async function inContext(loaded: LoadedManifest, rows: Shown[], lines: number | true): Promise<ShownInContext[]> {
  const { caseTree } = await import('../../manifest/open-case.js');
  const shown: ShownInContext[] = [];
  for (const [id, own] of groupBy(rows, (row) => row.case)) {
    const tree = await caseTree(loaded, caseOf(loaded.manifest, id));
    const around = contextReader(tree, lines === true ? defaultContext : lines);
    for (const row of own) shown.push({ ...row, context: around(row) });
  }
  return shown;
}

/** One label a line, written in parts: all of a large manifest is too long for one string. */
async function printArray<T>(rows: Iterable<T>, shown: (row: T) => Shown): Promise<void> {
  let [part, count] = ['', 0];
  for (const row of rows) {
    part += `${count === 0 ? '[' : ','}\n${JSON.stringify(shown(row))}`;
    if (++count % 2000 !== 0) continue;
    await new Promise((written) => process.stdout.write(part, written));
    part = '';
  }
  process.stdout.write(count === 0 ? '[]\n' : `${part}\n]\n`);
}

const placeOf = ({ file, line, column }: Shown): string => `${file}:${line}:${column}`;

const judgementOf = (row: Shown): string[] =>
  'verdict' in row ? [row.verdict, row.rung, row.evidence.join(','), row.reason ?? ''] : [];

function table(rows: readonly Shown[], judgement: readonly string[]): string {
  return textTable(
    ['case', 'source', 'origin', 'site', 'element', 'kind', ...judgement],
    rows.map((row) => [row.case, row.source, row.origin, placeOf(row), row.element, row.kind, ...judgementOf(row)]),
  );
}

function passage(row: ShownInContext): string {
  const { kind, element, value, from, to, operation, note } = row;
  const facts = Object.entries({ value, from, to, operation, note }).filter(([, fact]) => fact !== undefined);
  const width = String(row.context.at(-1)?.line ?? '').length;
  const lines = [
    `${row.source} ${placeOf(row)} (case ${row.case}, ${row.origin})`,
    [`${kind} ${element}`, ...facts.map(([key, fact]) => `${key}: ${fact}`)].join('; '),
    judgementOf(row).filter(Boolean).join(' '),
    ...row.context.map(
      ({ line, text }) => `${line === row.line ? '>' : ' '} ${String(line).padStart(width)} | ${text}`,
    ),
  ];
  return lines.filter(Boolean).map(inert).join('\n');
}
