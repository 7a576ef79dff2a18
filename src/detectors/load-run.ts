import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { append, compareText } from '../../corpus/model/canonical.js';
import type { Case, Manifest } from '../../corpus/model/manifest.js';
import type { CaseResult, Finding, Run } from '../../corpus/model/run.js';
import { CorpusError } from '../io/errors.js';
import { warn } from '../io/terminal.js';
import { readText, userPath } from '../io/text.js';
import type { LoadedManifest } from '../manifest/load.js';
import { predictionsIn } from './agents/predictions.js';
import { checkRules } from './attribution.js';
import { factsOf, loadDetector } from './detector.js';
import type { GivenEdits } from './diff/given-edits.js';
import { caseOfFolder, caseOfPatch, type FindingsContext, findingsInFile } from './findings-file.js';
import { formatNamed } from './formats/formats.js';
import { looksLikePatch, type Output, outputOf } from './formats/output.js';
import { mergeRuns, type NamedRun } from './merge-runs.js';
import { showWarnings } from './run/reporter.js';
import { storedRunIn } from './stored-run.js';

export interface LoadOptions {
  /** Default: the format that each file has the shape of. */
  readonly format?: string | undefined;
  /** A detector's file, whose name and rules then hold for these findings. */
  readonly detector?: string | undefined;
}

/** What the user gave to be scored: a run, its shards, files of findings or predictions, folders of those, or an edited tree. */
export async function loadRun(loaded: LoadedManifest, paths: readonly string[], options: LoadOptions): Promise<Run> {
  const { manifest, whole = manifest } = loaded;
  const ids = new Set(manifest.cases.map(({ id }) => id));
  const declared = options.detector === undefined ? undefined : factsOf(loadDetector(options.detector));
  const format =
    options.format === undefined || options.format === 'diff' ? options.format : formatNamed(options.format).name;
  const context: FindingsContext = { loaded, format, rules: declared?.rules ?? [] };

  checkRules(context.rules, loaded, warn);

  const runs: NamedRun[] = [];
  const found = new Map<Case, Finding[][]>();
  const edited = new Map<Case, GivenEdits>();
  let findingsPath: string | undefined;
  let model: string | undefined;
  for (const path of distinct(paths.flatMap((given) => inputsAt(given, format)))) {
    const output = isFolder(path) ? undefined : outputAt(path);
    const run = output && storedRunIn(output);
    if (run) {
      runs.push({ path, run });
      continue;
    }
    findingsPath ??= path;
    const predicted = output && predictionsIn(output, whole);
    model ??= predicted?.model;
    if (predicted) {
      for (const [each, patch] of predicted.patches) addEdits(edited, each, patch);
    } else if (!output) {
      const { each, tree } = caseOfFolder(path, context);
      addEdits(edited, each, { name: path, folder: tree });
    } else if (isPatch(output, format)) {
      addEdits(edited, caseOfPatch(output.name, context), output);
    } else for (const [each, findings] of await findingsInFile(output, context)) append(found, each, findings);
  }

  const [firstRun] = runs;
  if (firstRun && findingsPath !== undefined) {
    throw new CorpusError(`${firstRun.path} is a run, and ${findingsPath} holds findings`, 'Score them apart.');
  }
  if (firstRun) {
    const run = runOf(runs, whole);
    const repeats = run.repeats.map((results) => results.filter((result) => ids.has(result.case)));
    showWarnings({ ...run, repeats });
    return { manifest: run.manifest, selection: run.selection, detector: declared ?? run.detector, repeats };
  }
  for (const each of edited.keys()) if (!ids.has(each.id)) edited.delete(each);
  if (found.size + edited.size === 0) {
    throw new CorpusError(
      `${paths.join(', ')}: the findings are named for other cases than those of ${manifest.name}`,
      'Check the selection.',
    );
  }
  const name = model ?? (paths[0] === '-' ? 'findings' : parse(userPath(paths[0] ?? 'findings')).name);
  const results = new Map<Case, CaseResult>();
  for (const [each, given] of edited) {
    // Loaded late: most findings are scored from the manifest alone, with no source and no network.
    const { resultOfGiven } = await import('./diff/given-edits.js');
    results.set(each, await resultOfGiven(loaded, each, given, context.rules));
  }
  for (const [each, lists] of found) {
    const result = results.get(each) ?? { case: each.id, status: 'scored', findings: [] };
    results.set(each, { ...result, findings: joined(results.has(each) ? [result.findings, ...lists] : lists) });
  }
  return { manifest: manifest.digest, detector: declared ?? { name, rules: [] }, repeats: [[...results.values()]] };
}

function isPatch({ name, text, looksLikeJson }: Output, format: string | undefined): boolean {
  if (format !== undefined) return format === 'diff';
  return !looksLikeJson && (/\.(?:diff|patch)$/.test(name) || looksLikePatch(text));
}

/** Several patches of one case are applied in their order, as a series of commits is. */
function addEdits(edited: Map<Case, GivenEdits>, each: Case, given: GivenEdits): void {
  const earlier = edited.get(each);
  if (!earlier) edited.set(each, given);
  else if ('text' in earlier && 'text' in given)
    edited.set(each, { name: `${earlier.name}, ${given.name}`, text: `${earlier.text}\n${given.text}` });
  else throw new CorpusError(`${earlier.name} and ${given.name} both edit case ${each.id}`, 'Score them apart.');
}

/** `flat` copies item by item, which shows on a million findings. */
const joined = ([first = [], ...more]: Finding[][]): Finding[] => (more.length === 0 ? first : first.concat(...more));

const located = (path: string): string => (path === '-' || existsSync(path) ? path : userPath(path));
const isFolder = (path: string): boolean => path !== '-' && existsSync(path) && statSync(path).isDirectory();

function outputAt(path: string): Output {
  return outputOf(path === '-' ? 'standard input' : path, readText(path, 'run or findings'), warn);
}

/** A folder stands for its run, or else for its files. An edited tree stands for itself. */
function inputsAt(given: string, format: string | undefined): string[] {
  const path = existsSync(located(given)) ? located(given) : given;
  if (!isFolder(path)) return [path];
  if (existsSync(join(path, 'run.json'))) return [join(path, 'run.json')];
  const names = readdirSync(path).filter((name) => !name.startsWith('.') && !name.endsWith('.partial'));
  const holdsPatches = names.length > 0 && names.every((name) => /\.(?:diff|patch)$/.test(name));
  if (names.includes('case.json') || (format === 'diff' && !holdsPatches)) return [path];
  if (names.length === 0) {
    throw new CorpusError(`${given}: the folder holds no run and no findings`, 'If a run was cut off, start it again.');
  }
  return names.sort(compareText).flatMap((name) => inputsAt(join(path, name), format));
}

function distinct(paths: readonly string[]): readonly string[] {
  const seen = new Set<string>();
  for (const path of paths) {
    if (seen.has(userPath(path))) throw new CorpusError(`${path}: it is repeated`, 'Give each file or shard once.');
    seen.add(userPath(path));
  }
  return paths;
}

function runOf(parts: readonly NamedRun[], manifest: Manifest): Run {
  const foreign = parts.find(({ run }) => run.manifest !== manifest.digest);
  if (foreign) {
    throw new CorpusError(
      `${foreign.path}: it is a run on another manifest, ${foreign.run.manifest}; ${manifest.name} is ${manifest.digest}`,
      'Score it against its own manifest, or run the detector on this one.',
    );
  }
  const run = mergeRuns(parts);
  const ids = new Set(manifest.cases.map(({ id }) => id));
  for (const results of run.repeats) {
    const left = new Set(ids);
    const stray = results.find(
      (result) => !left.delete(result.case) || result.findings.some((f) => f.case !== result.case),
    );
    if (stray) {
      const cause = `the result of case "${stray.case}" is repeated, or is not of that case of this manifest`;
      throw new CorpusError(`${parts.map(({ path }) => path).join(', ')}: ${cause}`, 'Run the detector again.');
    }
  }
  return run;
}
