import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { conformingReply } from '../support/github/openapi.js';
import { branchesOf, gitEnv } from '../support/github/repositories.js';
import { startGitHub, user } from '../support/github/server.js';
import { scratch } from '../support/scratch.js';

it('serves partial clones and fetches by id to anyone, and pushes to an account', async () => {
  const server = await startGitHub();
  const repository = server.addRepository('acme/shop', { files: { 'a.txt': 'one\n' } });
  const options = { cwd: scratch(), env: { ...gitEnv, GIT_TERMINAL_PROMPT: '0' } };
  const git = async (...args: string[]) => (await promisify(execFile)('git', args, options)).stdout;

  await git('clone', '--bare', '--filter=blob:none', `${server.url}/acme/shop.git`, '.');
  expect(await git('rev-list', '--objects', '--missing=print', 'main')).toMatch(/^\?/m);
  expect(await git('cat-file', 'blob', 'main:a.txt')).toBe('one\n');
  await expect(git('push', 'origin', 'main:copy')).rejects.toThrow();
  await git('-c', `http.extraHeader=Authorization: Bearer ${user.token}`, 'push', 'origin', 'main:copy');
  expect(Object.keys(branchesOf(repository))).toEqual(['copy', 'main']);
  await server.close();
});

it.each([
  ['GET /repos/{owner}/{repo}', { stars: 1 }, 'has no field "stars"'],
  ['GET /repos/{owner}/{repo}', { id: 'one' }, 'must be integer'],
  ['GET /repos/{owner}/{repo}/nothing', {}, 'has no operation'],
])('refuses to answer %s with %j, as GitHub never would', (route, body, message) => {
  expect(() => conformingReply(route, 200, body)).toThrow(message);
});
