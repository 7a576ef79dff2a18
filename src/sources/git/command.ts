import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { devNull, tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { simpleGit } from 'simple-git';
import { CorpusError, messageOf } from '../../io/errors.js';
import { redact } from '../../io/terminal.js';

export type Environment = Readonly<Record<string, string>>;

export interface GitResult {
  /** Not 0 for any failure, a silent one or a kill included. */
  readonly code: number;
  readonly stdout: Buffer;
  readonly stderr: string;
}

interface GitOptions {
  readonly input?: string;
  /** Default: `localEnvironment`. */
  readonly environment?: Environment;
}

/** Git that writes nothing for this long has hung. A fetch reports its progress, so it is never this quiet. */
const silenceLimitMs = 10 * 60 * 1000;

/** The user's variables without those that steer git, but for the ones that `keep` matches. */
export function baseEnvironment(gitDirectory: string, keep?: RegExp): Record<string, string> {
  const steering = /^(?:GIT_|(?:EDITOR|VISUAL|PAGER|PREFIX|SSH_ASKPASS)$)/i;
  const inherited = Object.entries(process.env).flatMap(([name, value]) =>
    value !== undefined && (!steering.test(name) || keep?.test(name)) ? [[name, value] as const] : [],
  );
  return {
    ...Object.fromEntries(inherited),
    // Naming the directory also stops git from looking for one above it, and from refusing another user's mirror.
    GIT_DIR: resolve(gitDirectory),
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_NO_LAZY_FETCH: '1',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_TERMINAL_PROMPT: '0',
    // Faults are told apart by git's English messages.
    LC_ALL: 'C',
    LANGUAGE: 'C',
  };
}

/** For reading objects: none of the user's configuration, and no network. */
function localEnvironment(gitDirectory: string): Environment {
  const empty = process.platform === 'win32' ? 'NUL' : devNull;
  return {
    ...baseEnvironment(gitDirectory),
    GIT_CONFIG_GLOBAL: empty,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_ALLOW_PROTOCOL: '',
    // To a pipe, `git log` would otherwise write each commit on its own.
    GIT_FLUSH: '0',
  };
}

/** Runs git and gives its exit code and raw bytes. simple-git alone takes a silent failure for success. */
export async function tryGit(gitDirectory: string, args: string[], options: GitOptions = {}): Promise<GitResult> {
  const environment = options.environment ?? localEnvironment(gitDirectory);
  let result: GitResult | undefined;
  const client = simpleGit({
    baseDir: tmpdir(),
    // The environment is ours or the user's own. Nothing in it comes from a source but a checked URL.
    allowEnvironment: Object.keys(environment),
    allowConfig: Object.entries(environment).flatMap(([name, key]) => (/^GIT_CONFIG_KEY_/.test(name) ? [key] : [])),
    // By default it stops reading 50 ms after git exits, which cuts output short on a busy machine.
    completion: { onClose: true, onExit: false },
    timeout: { block: silenceLimitMs },
    input: () => options.input,
    errors: (_error, { exitCode, stdOut, stdErr }) => {
      const stderr = redact(Buffer.concat(stdErr).toString());
      result = { code: exitCode ?? 128, stdout: Buffer.concat(stdOut.splice(0)), stderr };
      return undefined;
    },
  });
  await client.env({ ...environment }).raw(args);
  if (!result || /^Error: spawn git /.test(result.stderr)) throw cannotStart(result?.stderr ?? '');
  return result;
}

/** Runs git where failure is not expected. */
export async function git(gitDirectory: string, args: string[], options?: GitOptions): Promise<Buffer> {
  const { code, stdout, stderr } = await tryGit(gitDirectory, args, options);
  if (code !== 0) throw gitFailed(gitDirectory, args[0] ?? '', stderr);
  return stdout;
}

/** Starts git for output that is too large to hold. */
export function startGit(gitDirectory: string, args: string[]): ChildProcessWithoutNullStreams {
  return spawn('git', args, { cwd: tmpdir(), env: localEnvironment(gitDirectory), windowsHide: true });
}

export function cannotStart(cause: unknown): CorpusError {
  return new CorpusError(`cannot start git: ${messageOf(cause).split('\n')[0]}`, 'Install git 2.32 or later.');
}

/** Git could not read or write a repository on this machine. */
export class GitFailure extends CorpusError {}

export function gitFailed(gitDirectory: string, command: string, stderr: string): GitFailure {
  const message = `${gitDirectory}: git ${command} failed: ${complaintIn(stderr)}`;
  return new GitFailure(message, 'Check the repository with git fsck, and the free space.');
}

/** The line in which git says what went wrong. */
export function complaintIn(stderr: string): string {
  const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  return lines.find((line) => /^(?:fatal|error|ssh):/.test(line)) ?? lines.at(-1) ?? 'it gave no reason';
}
