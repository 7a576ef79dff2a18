import { join, resolve, sep } from 'node:path';
import type { Case } from '../../../corpus/model/manifest.js';
import type { CaseResult } from '../../../corpus/model/run.js';
import type { Tree } from '../../../corpus/model/tree.js';
import { CorpusError, cannotWrite, codeOf, messageOf } from '../../io/errors.js';
import { onExit } from '../../io/on-exit.js';
import { redact } from '../../io/terminal.js';
import { type CaseContents, writeCaseFolder } from '../../manifest/case-folder.js';
import { type LoadedManifest, sourceOf } from '../../manifest/load.js';
import { openCase, type Side, withSide } from '../../manifest/open-case.js';
import { inCaseFolder, instructionFor } from '../agents/instruction.js';
import { sandboxFor } from '../agents/sandbox.js';
import { changeNames } from '../attribution.js';
import type { Detector } from '../detector.js';
import { onSides } from '../sides.js';
import { resultOf } from './case-result.js';
import { commandLine, filledIn, placesOf } from './command-line.js';
import { environmentOf } from './environment.js';
import type { Lane } from './lane.js';
import { supervise } from './supervise.js';
import { makeWorkFolder, removeWorkFolder } from './work-folder.js';

/** Starts the detector's command in a fresh copy of each case. */
export function commandLane(loaded: LoadedManifest, detector: Detector, warn: (message: string) => void): Lane {
  const names = changeNames(loaded);
  const sandboxed = sandboxFor(detector, loaded.folder);

  let stdout: 'file' | 'pipe' = 'file';

  /** Undefined if the detector overwrote the file that is its stdout. */
  async function runIn(work: string, each: Case, side: Side): Promise<CaseResult | undefined> {
    const contents = await openCase(loaded, each);
    const instruction = inCaseFolder(instructionFor(each, sourceOf(loaded.manifest, each)));
    const places = placesOf(join(work, 'case'), join(work, 'findings'), detector, instruction);
    const given = detector.sdkFiles === false ? withoutSdkFiles(contents) : contents;
    await writeCaseFolder(await withSide(loaded, each, given, side), places.folder).catch(noRoom(work));

    const cwd = places[detector.cwd];
    const usesOutput = [detector.command, Object.values(detector.env)]
      .flat()
      .some((text) => text?.includes('{output}'));
    const named = detector.output === undefined ? undefined : resolve(cwd, filledIn(detector.output, places));
    const output = named ?? (usesOutput ? places.output : undefined);
    if (output !== undefined && !output.startsWith(work + sep)) throw sharedOutput(detector);
    const env = environmentOf(detector, places);
    const argv = sandboxed({ argv: commandLine(detector, places), cwd, env, folder: work });
    const launch = { argv, cwd, env, seconds: detector.timeout, folder: work, stdout, output };
    const ending = await supervise(launch).catch((cause) =>
      (isOfSpawn(cause) ? cannotStart(detector) : noRoom(work))(cause),
    );
    if (output === undefined && ending.stdout === undefined) return undefined;

    // What is stored must not differ between machines, or hold a token that the detector was given.
    const portable = (text: string): string =>
      redact(
        text
          .replaceAll(places.folder, '{folder}')
          .replaceAll(work, '{folder}/..')
          .replaceAll(`${detector.here}/`, '{here}/'),
      );
    const warnOfCase = (message: string): void => warn(portable(message));
    const attempt = { each, tree: contents.tree, detector, places, output, ending };
    const result = await resultOf({ ...attempt, changeNames: names, warn: warnOfCase });
    if (result.cause !== undefined) result.cause = portable(result.cause);
    if (result.warning !== undefined) result.warning = portable(result.warning);
    for (const finding of result.findings) if (finding.file.startsWith('/')) finding.file = portable(finding.file);
    return result;
  }

  async function inFreshFolder(each: Case, side: Side): Promise<CaseResult | undefined> {
    const work = makeWorkFolder();
    const callOff = onExit(() => removeWorkFolder(work));
    try {
      return await runIn(work, each, side);
    } finally {
      removeWorkFolder(work);
      callOff();
    }
  }

  async function run(each: Case, side: Side): Promise<CaseResult> {
    const result = await inFreshFolder(each, side);
    if (result) return result;
    warn('it opens its stdout anew, as `> /dev/stdout` does, so the case is run again with a pipe there');
    stdout = 'pipe';
    return run(each, side);
  }
  return { run: (each) => onSides(detector, (side) => run(each, side)), close: async () => {} };
}

/** Two copies of a package such as Next are 15,000 files, which take longer to write than a codemod takes to run. */
function withoutSdkFiles(contents: CaseContents): CaseContents {
  const bare = ({ paths, read }: Tree): Tree => ({ paths: paths.filter((path) => path === 'package.json'), read });
  const sidesOf = ({ before, after }: Record<'before' | 'after', Tree>) => ({
    before: bare(before),
    after: bare(after),
  });
  const companions = contents.companions.map((each) => ({ ...each, ...sidesOf(each) }));
  return { ...contents, ...sidesOf(contents), companions };
}

const isOfSpawn = (cause: unknown): boolean =>
  cause instanceof Error && 'syscall' in cause && /^spawn\b/.test(String(cause.syscall));

/** One case would be scored on what another wrote there. */
const sharedOutput = ({ name, output }: Detector): CorpusError =>
  new CorpusError(
    `the detector ${name}: output: "${output}" is outside the case's folder, so every case would share it`,
    'Pass "{output}" to the command instead, or name a file under {folder}.',
  );

const noRoom =
  (work: string) =>
  (cause: unknown): never => {
    if (cause instanceof CorpusError) throw cause;
    const next = 'Free some space there, or set TMPDIR, and run it again. Finished cases are kept.';
    throw cannotWrite(work, cause, next);
  };

const cannotStart =
  ({ name, command: [program = ''] }: Detector) =>
  (cause: unknown): never => {
    const reasons = new Map([
      ['ENOENT', 'there is no such program'],
      ['EACCES', 'it is not executable'],
    ]);
    const why = reasons.get(codeOf(cause) ?? '') ?? messageOf(cause);
    const next = /\s/.test(program)
      ? 'There is no shell: give the program and each argument as an item of the list.'
      : "Install it, or give its path from the detector's file.";
    throw new CorpusError(`the detector ${name}: cannot start "${program}": ${why}`, next, { cause });
  };
