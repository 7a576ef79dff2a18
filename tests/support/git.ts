import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { scratch } from './scratch.js';

const env = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_AUTHOR_DATE: '2024-01-01T00:00:00Z',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
  GIT_COMMITTER_DATE: '2024-01-01T00:00:00Z',
};

/** A new repository with a work tree, on branch `main`. */
export function gitRepository(folder = scratch()) {
  mkdirSync(folder, { recursive: true });
  const run = (args: string[], input?: string | Uint8Array) =>
    execFileSync('git', args, { cwd: folder, env, input, encoding: 'utf8', stdio: 'pipe' }).trim();
  run(['init', '--initial-branch=main']);

  /** Writes these files, removes those given as null, and returns the commit's id. */
  function commit(files: Record<string, string | Uint8Array | null>, message = 'change') {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      if (content === null) rmSync(join(folder, path));
      else writeFileSync(join(folder, path), content);
    }
    run(['add', '--all', '--force']);
    run(['commit', '--allow-empty', '--message', message]);
    return run(['rev-parse', 'HEAD']);
  }
  return { folder, gitDirectory: join(folder, '.git'), run, commit };
}
