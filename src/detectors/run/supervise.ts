import { spawn } from 'node:child_process';
import { closeSync, openSync, statSync } from 'node:fs';
import { attempt } from '../../io/errors.js';
import { onExit } from '../../io/on-exit.js';
import { endGroup, endTree } from './process-tree.js';

export const outputBytesAtMost = 64 * 1024 * 1024;
const stderrKept = 8192;
const pollMs = 50;
/** How long a pipe may stay open after the detector has ended, before whatever holds it is ended too. */
const lingerMs = 200;

interface Launch {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: Record<string, string | undefined>;
  readonly seconds: number;
  /** Only this detector works in it. */
  readonly folder: string;
  /** A file, as a program that exits right after a long write loses the end of it in a pipe. */
  readonly stdout: string;
  /** Files that may not grow past the limit. */
  readonly bounded: readonly string[];
}

export interface Ending {
  readonly code: number | null;
  readonly signal: string | null;
  /** The limit at which we ended it. */
  readonly limit: 'time' | 'output' | undefined;
  /** The last of what it wrote there. */
  readonly stderr: string;
}

/** Runs a command until it and all that it started have ended. Rejects only if it can't be started. */
export function supervise({ argv, cwd, env, seconds, folder, stdout, bounded }: Launch): Promise<Ending> {
  const [program = '', ...rest] = argv;
  const descriptor = openSync(stdout, 'a');
  const child = spawn(program, rest, {
    cwd,
    env,
    detached: process.platform !== 'win32',
    stdio: ['ignore', descriptor, 'pipe'],
  });
  closeSync(descriptor);

  return new Promise((resolve, reject) => {
    child.on('error', reject);
    const { pid } = child;
    if (pid === undefined) return;

    let stderr = '';
    let limit: Ending['limit'];
    const stop = (reached: Ending['limit']): void => {
      limit ??= reached;
      endTree(pid, folder);
    };
    const overflows = (): boolean => bounded.some((path) => sizeOf(path) > outputBytesAtMost);
    const callOff = onExit(() => stop(undefined));
    const poll = setInterval(() => overflows() && stop('output'), pollMs);
    // Other cases can hold up this thread. The pause lets an exit that came in time be seen first.
    let timer = setTimeout(() => {
      timer = setTimeout(() => stop('time'), 1);
    }, seconds * 1000);

    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      stderr = (stderr + text).slice(-stderrKept);
    });
    child.on('exit', () => {
      clearInterval(poll);
      clearTimeout(timer);
      endGroup(pid);
      timer = setTimeout(() => {
        stop(undefined);
        timer = setTimeout(() => child.stderr?.destroy(), lingerMs);
      }, lingerMs);
    });
    child.on('close', (code, signal) => {
      clearTimeout(timer);
      callOff();
      resolve({ code, signal, limit: limit ?? (overflows() ? 'output' : undefined), stderr });
    });
  });
}

const sizeOf = (path: string): number => attempt(() => statSync(path).size, 0);
