import { existsSync, statSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import type { Case } from '../../../corpus/model/manifest.js';
import type { CaseResult, Finding } from '../../../corpus/model/run.js';
import type { Tree } from '../../../corpus/model/tree.js';
import { CorpusError } from '../../io/errors.js';
import { withoutTokens } from '../../io/terminal.js';
import { readText, savedText } from '../../io/text.js';
import { attribute, type ChangeNames, checkChangeNames } from '../attribution.js';
import type { Detector } from '../detector.js';
import { noPathResolves, resolvePaths } from '../finding-paths.js';
import { formatNamed, readOutput } from '../formats/formats.js';
import { looksLikePatch, outputOf } from '../formats/output.js';
import type { Places } from './command-line.js';
import { failed } from './lane.js';
import { readStderr, type Said } from './stderr.js';
import { type Ending, outputBytesAtMost } from './supervise.js';

/** A detector that has ended, and where to look for what it found. */
interface Attempt {
  readonly each: Case;
  readonly tree: Tree;
  readonly detector: Detector;
  readonly places: Places;
  /** The file that holds the findings, unless stdout does. */
  readonly output: string | undefined;
  readonly ending: Ending;
  /** Of the whole manifest: a finding that names another case's change is false, and no sign of misread output. */
  readonly changeNames: ChangeNames;
  warn(message: string): void;
}

const name = 'the output';

export async function resultOf(attempt: Attempt): Promise<CaseResult> {
  const { each, detector, ending } = attempt;
  if (ending.limit === 'time') return failed(each, 'timed-out', `it was still running after ${detector.timeout} s`);
  if (ending.limit === 'output') {
    return failed(each, 'unreadable', `${name} is larger than ${outputBytesAtMost / 2 ** 20} MB`);
  }
  if (ending.limit === 'late-output') {
    return failed(
      each,
      'unreadable',
      `it ended while a process that it started was still writing ${name}. Wait for it.`,
    );
  }
  const written = writtenBy(attempt);
  const said = readStderr(ending.stderr);
  const crash = crashOf(detector, ending, written ?? '', said);
  if (crash) return failed(each, 'crashed', crash);
  try {
    const result: CaseResult =
      detector.format === 'diff'
        ? await edits(attempt, written)
        : { case: each.id, status: 'scored', findings: reports(attempt, written) };
    return result.findings.length > 0 ? result : silence(result, attempt, written ?? '', said);
  } catch (error) {
    if (!(error instanceof CorpusError)) throw error;
    return failed(each, 'unreadable', [`${error.message}.`, error.next].filter(Boolean).join(' '));
  }
}

function writtenBy({ output, ending: { stdout } }: Attempt): string | undefined {
  if (output === undefined) return stdout && savedText(stdout);
  return existsSync(output) && statSync(output).isFile() ? readText(output, 'output') : undefined;
}

/** No findings are an answer only if the detector got as far as looking. */
function silence(
  scored: CaseResult,
  { each, ending: { code, leftRunning } }: Attempt,
  written: string,
  said: Said,
): CaseResult {
  // A code that stands for findings is also the one that a runtime dies with, and a caught exception leaves 0.
  if (code === 0 ? said.hasStack && written.trim() === '' : said.hasError) {
    return failed(each, 'crashed', `it exited with code ${code} and no findings${said.lastWords}`);
  }
  if (said.complaint) return { ...scored, warning: `it found nothing, and wrote to stderr${said.complaint}` };
  return leftRunning ? { ...scored, warning: 'it found nothing, and left a process running, which was ended' } : scored;
}

function crashOf(
  detector: Detector,
  { code, signal, stderr }: Ending,
  written: string,
  { lastWords: said }: Said,
): string | undefined {
  const format = detector.format === 'diff' ? undefined : formatNamed(detector.format);
  if (code === null) return `it was ended by ${signal}${said}`;
  if (!(detector.exitCodes ?? format?.exitCodes ?? [0]).includes(code)) {
    const hint = said === '' && written.trim() !== '' ? '; if that means success, list it under exitCodes' : '';
    return `it exited with code ${code}${said}${hint}`;
  }
  // Linters exit 1 both on findings and on failure. Only the first comes with a report.
  if (code !== 0 && !detector.exitCodes && written.trim() === '')
    return `it exited with code ${code} and no output${said}`;
  const hidden = format?.hiddenFailure?.exec(stripVTControlCharacters(stderr));
  return hidden ? `it reported a failure: ${hidden[0]}` : undefined;
}

const noOutputFile = (): CorpusError => new CorpusError('it did not write its output file');

function reports({ each, tree, detector, changeNames, warn }: Attempt, written: string | undefined): Finding[] {
  if (written === undefined) throw noOutputFile();
  const reported = readOutput(outputOf(name, withoutTokens(written), warn), detector.format);
  const stray = reported.find((said) => said.case !== undefined && said.case !== each.id);
  if (stray) {
    throw new CorpusError(
      `${name}: a finding is for the case "${stray.case}"`,
      'Leave out "case", or copy it from case.json.',
    );
  }
  checkChangeNames(name, reported, changeNames, warn);
  if (reported.length === 0) return [];

  const { files, unresolved } = resolvePaths(
    reported.map(({ file }) => file),
    new Set(tree.paths),
  );
  const [example] = unresolved;
  if (example !== undefined) {
    if (unresolved.length === files.size) throw noPathResolves(name, example, tree.paths);
    warn(`${name}: ${JSON.stringify(example)} is not a file of the tree, so findings there meet no site`);
  }
  return attribute(reported, files, each, detector.rules);
}

/** A tool may edit the tree, or leave it alone and print a patch. */
async function edits({ each, tree, detector, places }: Attempt, written: string | undefined): Promise<CaseResult> {
  const { editsInFolder } = await import('../../repairs/patch/folder.js');
  const { editsInPatch } = await import('../../repairs/patch/read.js');
  const { resultOfEdits } = await import('../diff/patch-result.js');
  const result = resultOfEdits(each, detector.rules, () => {
    const inPlace = editsInFolder('the edited tree', tree, places.tree);
    if (inPlace.length > 0) return inPlace;
    if (written === undefined) throw noOutputFile();
    return looksLikePatch(written) ? editsInPatch(name, written, tree) : [];
  });
  return { ...result, patch: withoutTokens(result.patch ?? '') };
}
