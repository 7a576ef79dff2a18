import { spawn } from 'node:child_process';
import { resolve } from 'node:path';

export const cliPath = resolve('dist/src/cli/main.js');

interface Options {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string | Uint8Array;
}

/** Starts the built CLI without the developer's tokens or the CI job's summary file. */
export function startCorpus(args: string[], { cwd, env, input }: Options = {}) {
  const hidden = {
    GITHUB_TOKEN: undefined,
    GH_TOKEN: undefined,
    GITHUB_ACTIONS: undefined,
    GITHUB_STEP_SUMMARY: undefined,
  };
  const child = spawn(process.execPath, [cliPath, ...args], { cwd, env: { ...process.env, ...hidden, ...env } });
  let stdout = '';
  let stderr = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  child.stdin.on('error', () => {}).end(input);
  const done = new Promise<{ code: number | null; stdout: string; stderr: string }>((settle) =>
    child.on('close', (code) => settle({ code, stdout, stderr })),
  );
  return { child, done };
}

export const corpus = (args: string[], options?: Options) => startCorpus(args, options).done;
