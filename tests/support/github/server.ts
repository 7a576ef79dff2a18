import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { type Injection, json, type LoggedRequest, type Wire } from './faults.js';
import { type Account, type Context, type Feature, Refusal } from './feature.js';
import { executeGraphql } from './graphql.js';
import { basics, commitFiles, gitIn, type Repository, serveGit } from './repositories.js';
import { answerRest } from './rest.js';

export const user: Account = { login: 'maintainer', token: 'token-of-the-maintainer' };

interface Options {
  features?: Feature[];
  /** Besides `user`. */
  accounts?: Account[];
  /** The most items on a page, whatever is asked for. Lower it to page through short lists. */
  maxPage?: number;
}

export type StandIn = Awaited<ReturnType<typeof startGitHub>>;

/**
 * A stand-in for GitHub on loopback. It answers from this process, so whatever talks to it must not block:
 * no `execFileSync` of a git or a CLI that calls it.
 */
export async function startGitHub({ features: added = [], accounts = [], maxPage = 100 }: Options = {}) {
  const features = [basics, ...added];
  const folder = mkdtempSync(join(tmpdir(), 'corpus-github-'));
  const repositories: Repository[] = [];
  const requests: LoggedRequest[] = [];
  const injections: (Injection & { seen: number })[] = [];
  const bugs: unknown[] = [];
  let nextId = 1;

  function repository(owner: string, name: string): Repository {
    const wanted = `${owner}/${name}`.toLowerCase();
    const found = repositories.find((it) =>
      [`${it.owner}/${it.name}`, ...it.formerNames].some((known) => known.toLowerCase() === wanted),
    );
    if (!found) throw new Refusal(404, `Could not resolve to a Repository with the name '${owner}/${name}'.`);
    return found;
  }

  function accountOf({ headers }: IncomingMessage): Account | undefined {
    const [scheme, value = ''] = headers.authorization?.split(' ') ?? [];
    const token = /^basic$/i.test(scheme ?? '') ? Buffer.from(value, 'base64').toString().split(':')[1] : value;
    return [user, ...accounts].find((account) => account.token === token);
  }

  async function answerGit([, owner, name, path]: string[], request: IncomingMessage, body: Buffer): Promise<Wire> {
    const found = repository(owner!, name!);
    const account = accountOf(request);
    const isPush = request.url!.endsWith('git-receive-pack');
    if (!account && (isPush || found.isPrivate)) return { status: 401, headers: { 'www-authenticate': 'Basic' } };
    const wire = await serveGit(found, path!, request, body, account?.login);
    if (isPush && request.method === 'POST') for (const feature of features) await feature.onPush?.(found);
    return wire;
  }

  async function answerApi(logged: LoggedRequest, account: Account | undefined): Promise<Wire> {
    if (!account) throw new Refusal(401, 'Bad credentials');
    const context: Context = { account, url, repository };
    if (logged.api === 'rest') return answerRest(logged, features, context, maxPage);
    return json(200, await executeGraphql(logged.body, features, context, maxPage));
  }

  function failure(error: unknown): Wire {
    if (error instanceof Refusal) return json(error.status, { message: error.message });
    bugs.push(error);
    return json(400, { message: `The stand-in failed: ${error}` });
  }

  async function handle(request: IncomingMessage, bytes: Buffer): Promise<Wire> {
    const path = request.url!;
    const git = /^\/([^/]+)\/([^/]+?)(?:\.git)?(\/info\/refs|\/git-(?:upload|receive)-pack)(?:\?|$)/.exec(path);
    const api = git ? 'git' : /^(\/api)?\/graphql$/.test(path) ? 'graphql' : 'rest';
    const account = accountOf(request);
    const body = git || bytes.length === 0 ? undefined : JSON.parse(bytes.toString());
    const logged: LoggedRequest = { api, method: request.method!, path, body, login: account?.login };
    requests.push(logged);

    const answer = () => (git ? answerGit(git, request, bytes) : answerApi(logged, account)).catch(failure);
    const [injection] = injections.filter((it) => {
      const { on, after = 0, times = 1 } = it;
      if (!(on instanceof RegExp ? on.test(`${logged.method} ${path}`) : on(logged))) return false;
      it.seen += 1;
      return it.seen > after && it.seen <= after + times;
    });
    const wire = await (injection ? injection.fault(logged, answer) : answer());
    logged.status = wire.status;
    return wire;
  }

  const server = createServer(async (request, response) => {
    const bytes = await buffer(request).catch(() => undefined);
    if (!bytes) return;
    const { status, headers, body = '', cut } = await handle(request, bytes).catch(failure);
    response.writeHead(status, { ...headers, 'content-length': Buffer.byteLength(body) });
    if (cut) response.write(body.slice(0, body.length / 2), () => response.destroy());
    else response.end(body);
  });
  // Closing an idle connection races with a client that is about to reuse it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    /** Points the client, or the CLI, here as `user`. */
    env: { GITHUB_API_URL: url, GITHUB_TOKEN: user.token, CORPUS_GIT_URL: `${url}/{owner}/{name}.git` },
    requests,
    /** Remove one to delete it. */
    repositories,

    /** Serves the git directory `gitDir`, which many may share, or else a new repository with `files` on `main`. */
    addRepository(
      fullName: string,
      { files, ...fields }: Partial<Repository> & { files?: Record<string, string> } = {},
    ) {
      const [owner = '', name = ''] = fullName.split('/');
      const id = nextId++;
      const gitDir = join(folder, `${id}.git`);
      const made: Repository = {
        id,
        owner,
        name,
        formerNames: [],
        gitDir,
        defaultBranch: 'main',
        isPrivate: false,
        ...fields,
      };
      if (!fields.gitDir) gitIn(made, ['init', '--bare', '--template=', `--initial-branch=${made.defaultBranch}`]);
      if (files) commitFiles(made, made.defaultBranch, files);
      repositories.push(made);
      return made;
    },

    inject(injection: Injection) {
      injections.push({ ...injection, seen: 0 });
    },

    /** Throws if a route broke, or answered in a way that GitHub's description doesn't allow. */
    async close() {
      server.closeAllConnections();
      await new Promise((done) => server.close(done));
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
      if (bugs.length > 0) throw bugs[0];
    },
  };
}
