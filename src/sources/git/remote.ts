import { devNull } from 'node:os';
import { CorpusError } from '../../io/errors.js';
import { Unavailable } from '../unavailable.js';
import { baseEnvironment, complaintIn, type Environment, type GitResult, git, tryGit } from './command.js';
import type { Repository } from './location.js';

/** The user's variables that say how to reach a server. None of them changes an object's bytes. */
const transportVariables =
  /^GIT_(?:SSL_|SSH|HTTP_|PROXY_|EXEC_PATH$|ALLOW_PROTOCOL$|CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_|VALUE_))/;

/** Git asks a helper only after a refusal, so a stale token can't break the fetch of a public repository. */
const tokenHelper = '!f() { echo username=x-access-token; echo "password=${GITHUB_TOKEN:-$GH_TOKEN}"; }; f';

/** The address is passed in the environment, so its credentials reach no command line and no file. */
function remoteEnvironment(gitDirectory: string, { address }: Repository): Environment {
  const environment = baseEnvironment(gitDirectory, transportVariables);
  const hasToken = Boolean(process.env.GITHUB_TOKEN || process.env.GH_TOKEN);
  const settings = Object.entries({
    'remote.origin.url': address,
    'core.hooksPath': devNull,
    'core.askPass': '',
    'credential.interactive': 'false',
    'protocol.version': '2',
    'protocol.ext.allow': 'never',
    'fetch.fsckObjects': 'false',
    'fetch.unpackLimit': '1',
    'gc.auto': '0',
    'maintenance.auto': 'false',
    'http.lowSpeedLimit': '1',
    'http.lowSpeedTime': '120',
    ...(hasToken ? { 'credential.https://github.com.helper': tokenHelper } : {}),
  });
  let count = Number(environment.GIT_CONFIG_COUNT) || 0;
  for (const [key, value] of settings) {
    environment[`GIT_CONFIG_KEY_${count}`] = key;
    environment[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  // ssh asks on the terminal unless it is made to ask a program, and this one refuses.
  const noPrompt = { GCM_INTERACTIVE: 'never', SSH_ASKPASS: 'false', SSH_ASKPASS_REQUIRE: 'force' };
  return { ...environment, ...noPrompt, GIT_ASKPASS: '', GIT_CONFIG_COUNT: String(count) };
}

export async function initBare(gitDirectory: string, objectFormat: 'sha1' | 'sha256' = 'sha1'): Promise<void> {
  await git(gitDirectory, ['init', '--bare', `--object-format=${objectFormat}`]);
}

/** Runs a command that talks to the repository, which it knows as `origin`. */
function tryRemote(gitDirectory: string, from: Repository, args: string[], input?: string): Promise<GitResult> {
  return tryGit(gitDirectory, args, { environment: remoteEnvironment(gitDirectory, from), input });
}

/** Fetches refspecs or object ids. They go through stdin, so none can be taken for an option. */
export function tryFetch(
  gitDirectory: string,
  from: Repository,
  wanted: readonly string[],
  flags: readonly string[] = [],
): Promise<GitResult> {
  const always = ['--progress', '--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--stdin'];
  return tryRemote(gitDirectory, from, ['fetch', ...always, ...flags, 'origin'], `${wanted.join('\n')}\n`);
}

/** Hosts answer a request for a repository that doesn't exist with 404, or by asking who is there. */
const noSuchRepository =
  /repository (?:'.*' )?not found|returned error: (?:404|410|451)|could not read Username|does not appear to be a git repository|repository not exported|project you were looking for could not be found|repository.* (?:is|has been) disabled/i;

/** What a failed command says about the repository. Whatever is not known to be lasting is `unreachable`. */
export function remoteFault({ name }: Repository, { stderr }: GitResult): CorpusError {
  if (/No space left on device|Disk quota exceeded/.test(stderr)) {
    return new CorpusError(`${name}: cannot fetch: the disk is full`, 'Free some space, then run it again.');
  }
  return noSuchRepository.test(stderr)
    ? new Unavailable('repository-missing', `${name} does not exist, or is private`)
    : new Unavailable('unreachable', `${name} could not be fetched`, complaintIn(stderr));
}

/** The remote's HEAD, branches and tags, and any ref named in `also`. A tag gives the commit that it points at. */
export async function listRefs(gitDirectory: string, from: Repository, also = 'HEAD'): Promise<Map<string, string>> {
  const patterns = ['HEAD', 'refs/heads/*', 'refs/tags/*', also];
  const result = await tryRemote(gitDirectory, from, ['ls-remote', '--', 'origin', ...patterns]);
  if (result.code !== 0) throw remoteFault(from, result);
  const lines = result.stdout.toString().matchAll(/^(\w+)\t(.+?)(?:\^\{\})?$/gm);
  return new Map([...lines].map(([, id = '', ref = '']) => [ref, id]));
}

/** Fetches blobs by id into a partial clone. Those that the server itself lacks stay missing. */
export async function fetchBlobs(gitDirectory: string, from: Repository, ids: Iterable<string>): Promise<void> {
  const wanted = new Set(ids);
  while (wanted.size > 0) {
    const result = await tryFetch(gitDirectory, from, [...wanted], ['--filter=blob:none']);
    if (result.code === 0) return;
    const lacking = /not our ref (\w+)/.exec(result.stderr)?.[1];
    if (!lacking || !wanted.delete(lacking)) throw remoteFault(from, result);
  }
}
