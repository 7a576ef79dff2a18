import { CorpusError } from '../io/errors.js';
import { GitHubError } from './error.js';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Token {
  readonly value: string;
  /** Where it came from, which is all that a message may say of it. */
  readonly variable: string;
}

/** In the order in which the `gh` CLI tries them. */
export const tokenVariables: readonly string[] = ['GH_TOKEN', 'GITHUB_TOKEN'];

/** The first of these variables that is set. `purpose` ends the sentence "... needs a GitHub token". */
export function tokenFrom(env: Environment, variables: readonly string[], purpose: string): Token {
  for (const variable of variables) {
    const value = env[variable]?.trim();
    if (!value) continue;
    if (/^[!-~]+$/.test(value)) return { value, variable };
    const message = `${variable} is not a valid token: it holds spaces or special characters`;
    throw new GitHubError('bad-token', message, 'Set it to the token alone.');
  }
  const message = `${purpose} needs a GitHub token, and no token is set`;
  throw new GitHubError('no-token', message, `Set ${variables.toReversed().join(' or ')}.`);
}

/** The root of the REST API, with no slash at its end. */
export function apiUrlFrom(env: Environment): string {
  const written = env.GITHUB_API_URL?.trim() || 'https://api.github.com';
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new CorpusError(
      'GITHUB_API_URL is not an http or https URL',
      'Unset it for github.com, or write https://HOST/api/v3 for GitHub Enterprise Server.',
    );
  }
  return `${url.origin}${url.pathname.replace(/\/+$/, '')}`;
}
