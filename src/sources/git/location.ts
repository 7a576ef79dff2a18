import { existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { CorpusError } from '../../io/errors.js';
import { redact } from '../../io/terminal.js';
import { userPath } from '../../io/text.js';
import { portablePath, shortName } from '../local-path.js';
import { Unavailable } from '../unavailable.js';

export interface Repository {
  /** `owner/name`, also for a GitHub URL. */
  readonly name: string;
  /** How a manifest writes it: with no credentials and no absolute path. */
  readonly pinned: string;
  /** A URL, or an absolute path. It may hold credentials, so it is never shown or stored. */
  readonly address: string;
}

const ownerAndName = /^([A-Za-z0-9][\w.-]*)\/(?!\.\.?(?:\.git)?\/?$)([\w.-]+?)(?:\.git)?\/?$/;
const onGitHub = /^(?:github:|(?:(?:https?|ssh|git):\/\/)?(?:[^@/]+@)?(?:www\.)?github\.com[:/])(.+)$/i;
const withScheme = /^(https?|ssh|git):\/\/(?:([^/]*)@)?([\w[][^/@\s]*)(\/[^?#]*)?/i;
const scpLike = /^(?:\w[\w.-]*@)?\w[\w.-]+:(?![:-]|\/\/)(.+)$/;

/** Where a repository is, from `owner/name`, a URL, or a path from `base`. It touches neither disk nor network. */
export function locateRepository(written: string, base: string = process.cwd()): Repository {
  const text = written.trim().replace(/^git\+(?=\w+:\/\/)/, '');
  if (text.startsWith('-') || /\p{Cc}/u.test(text)) throw refused(written);

  const [, owner, name] = ownerAndName.exec(onGitHub.exec(text)?.[1] ?? text) ?? [];
  if (owner && name) {
    // A URL's own protocol and credentials are kept, unless a mirror stands in for GitHub.
    const isOwnAddress = !process.env.CORPUS_GIT_URL && (withScheme.test(text) || text.startsWith('git@'));
    return { name: `${owner}/${name}`, pinned: `${owner}/${name}`, address: isOwnAddress ? text : hosted(owner, name) };
  }

  const [, scheme, user, host, path = ''] = withScheme.exec(text) ?? [];
  if (scheme && host) {
    const login = scheme === 'ssh' && user ? `${user.split(':')[0]}@` : '';
    return { name: lastTwo(path) || host, pinned: `${scheme}://${login}${host}${path}`, address: text };
  }
  const scpPath = scpLike.exec(text)?.[1];
  if (scpPath && !text.startsWith('file:')) return { name: lastTwo(scpPath), pinned: text, address: text };
  if (/^(?!file:\/\/\/)[\w+.-]{2,}:/.test(text)) throw refused(written);

  const address = userPath(text, base);
  const mirrored = mirroredName(address);
  if (mirrored) return { name: mirrored, pinned: mirrored, address };
  const pinned = portablePath(text, base);
  return { name: shortName(pinned).replace(/\/?\.git$/, '') || '.', pinned, address };
}

function refused(written: string): CorpusError {
  const next = 'Write owner/name, a path, or an https, ssh, git or file URL.';
  return new CorpusError(`${JSON.stringify(redact(written))} is not a repository`, next);
}

const lastTwo = (path: string): string =>
  path
    .replace(/\.git\/*$/, '')
    .split('/')
    .filter(Boolean)
    .slice(-2)
    .join('/');

/** CORPUS_GIT_URL, as a URL or an absolute path. */
function template(): string {
  const written = process.env.CORPUS_GIT_URL?.trim() || 'https://github.com/{owner}/{name}.git';
  if (!written.includes('{name}') || written.startsWith('-')) {
    const next = 'Write a URL or path with {owner} and {name}, such as /srv/git/{owner}/{name}.git.';
    throw new CorpusError(`CORPUS_GIT_URL: "${redact(written)}" does not say where a repository is`, next);
  }
  return !written.startsWith('file:') && /^[\w@+.-]{2,}:/.test(written) ? written : userPath(written);
}

const hosted = (owner: string, name: string): string =>
  template().replaceAll('{owner}', owner).replaceAll('{name}', name);

/** The `owner/name` that CORPUS_GIT_URL puts at this path, if there is one. */
function mirroredName(path: string): string | undefined {
  const pattern = template()
    .replace(/[.*+?^$()|[\]\\]/g, '\\$&')
    .replace('{owner}', '(?<owner>[\\w.-]+)')
    .replace('{name}', '(?<name>[\\w.-]+)')
    .replace(/\{(owner|name)\}/g, '[\\w.-]+');
  const { owner, name } = new RegExp(`^${pattern}$`).exec(path)?.groups ?? {};
  return owner && name ? `${owner}/${name}` : undefined;
}

/**
 * The git directory of a repository on this machine, to be read in place: cloning one that lacks blobs fails.
 * It is undefined for a repository that must be fetched.
 */
export function localGitDirectory({ name, pinned, address }: Repository): string | undefined {
  if (!isAbsolute(address)) return undefined;
  for (const folder of [address, `${address}.git`]) {
    const stats = statSync(folder, { throwIfNoEntry: false });
    if (stats?.isFile()) return undefined; // A bundle.
    if (existsSync(join(folder, '.git'))) return join(folder, '.git');
    if (existsSync(join(folder, 'HEAD')) && existsSync(join(folder, 'objects'))) return folder;
  }
  // A mirror that isn't mounted, or a mistyped setting, says nothing about any one repository.
  const mirror = dirname(resolve(`${template().split('{')[0]}x`));
  if (ownerAndName.test(pinned) && !existsSync(mirror)) {
    throw new Unavailable('unreachable', `${name} could not be fetched`, `CORPUS_GIT_URL: ${mirror} does not exist`);
  }
  throw new Unavailable('repository-missing', `${name} does not exist, or is private`);
}
