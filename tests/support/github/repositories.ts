import { execFileSync, spawn } from 'node:child_process';
import type { IncomingMessage } from 'node:http';
import { devNull } from 'node:os';
import { buffer } from 'node:stream/consumers';
import type { Wire } from './faults.js';
import { type Feature, restUser } from './feature.js';

export interface Repository {
  id: number;
  owner: string;
  name: string;
  /** Earlier `owner/name`s, which still lead here. */
  formerNames: string[];
  gitDir: string;
  defaultBranch: string;
  isPrivate: boolean;
  /** Any other field of GraphQL's Repository, such as `isFork` or `stargazerCount`. */
  [field: string]: unknown;
}

/** Git without the developer's configuration. */
export const gitEnv = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Stand-in',
  GIT_AUTHOR_EMAIL: 'stand-in@example.invalid',
  GIT_COMMITTER_NAME: 'Stand-in',
  GIT_COMMITTER_EMAIL: 'stand-in@example.invalid',
};

/** Runs git on the server's side of a repository. */
export function gitIn({ gitDir }: { gitDir: string }, args: string[], input?: string | Buffer): string {
  return execFileSync('git', ['--git-dir', gitDir, ...args], { env: gitEnv, input, encoding: 'utf8', stdio: 'pipe' });
}

/** Commits these files on a branch, on top of `parent` if there is one. Returns the commit. */
export function commitFiles(repository: Repository, branch: string, files: Record<string, string>, parent?: string) {
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const stream = [
    `commit refs/heads/${branch}\ncommitter Stand-in <stand-in@example.invalid> 1700000000 +0000\n${data(branch)}`,
    parent ? `from ${parent}^0\n` : '',
    ...Object.entries(files).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`),
  ];
  gitIn(repository, ['fast-import', '--quiet'], stream.join(''));
  return gitIn(repository, ['rev-parse', `refs/heads/${branch}`]).trim();
}

/** Branch names and their commits. */
export function branchesOf(repository: Repository): Record<string, string> {
  const lines = gitIn(repository, ['for-each-ref', '--format=%(refname:strip=2) %(objectname)', 'refs/heads']);
  return Object.fromEntries(
    lines
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split(' ')),
  );
}

const serverConfig = ['uploadpack.allowFilter=true', 'uploadpack.allowAnySHA1InWant=true', 'receive.autogc=false'];

/** Answers one request of git's smart HTTP protocol. `pusher` is who may push, if anyone. */
export async function serveGit(
  repository: Repository,
  path: string,
  request: IncomingMessage,
  body: Buffer,
  pusher = '',
) {
  const backend = spawn('git', [...serverConfig.flatMap((setting) => ['-c', setting]), 'http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      ...gitEnv,
      GIT_PROJECT_ROOT: repository.gitDir,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: String(request.headers['git-protocol'] ?? ''),
      PATH_INFO: path,
      QUERY_STRING: request.url?.split('?')[1] ?? '',
      REQUEST_METHOD: request.method,
      REMOTE_USER: pusher,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    },
  });
  backend.stdin.on('error', () => {}).end(body);
  const output = await buffer(backend.stdout);
  const end = output.indexOf('\r\n\r\n');
  const lines = output.toString('latin1', 0, end).split('\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
  return { status: Number.parseInt(Status, 10), headers, body: output.subarray(end + 4) } satisfies Wire;
}

export const restRepository = ({ id, owner, name, defaultBranch, isPrivate }: Repository, url: string) => ({
  id,
  name,
  full_name: `${owner}/${name}`,
  owner: { login: owner },
  private: isPrivate,
  default_branch: defaultBranch,
  clone_url: `${url}/${owner}/${name}.git`,
  html_url: `${url}/${owner}/${name}`,
});

/** What every stand-in serves. */
export const basics: Feature = {
  routes: {
    'GET /repos/{owner}/{repo}': ({ params, repository, url }) => ({
      body: restRepository(repository(params.owner!, params.repo!), url),
    }),
    'GET /user': ({ account }) => ({ body: restUser(account) }),
  },
  resolvers: {
    Query: {
      repository: (_root, { owner, name }, { repository }) => repository(owner, name),
      viewer: (_root, _args, { account }) => ({ login: account.login }),
    },
    Repository: {
      nameWithOwner: ({ owner, name }) => `${owner}/${name}`,
      owner: ({ owner }) => ({ __typename: 'User', login: owner }),
      defaultBranchRef(repository: Repository) {
        const oid = branchesOf(repository)[repository.defaultBranch];
        return oid && { name: repository.defaultBranch, target: { __typename: 'Commit', oid } };
      },
    },
  },
};
