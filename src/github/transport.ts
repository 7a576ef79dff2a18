import { setTimeout as delay } from 'node:timers/promises';
import pLimit from 'p-limit';
import { codeOf, messageOf } from '../io/errors.js';
import { ownPackage } from '../io/own-package.js';
import { progress } from '../io/terminal.js';
import { GitHubError } from './error.js';
import { complaintText, isRateLimit, passingFault, type Reply, resetMs, retryAfterMs } from './reply.js';
import type { Token } from './settings.js';

export interface Clock {
  now(): number;
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
}

export interface TransportOptions {
  readonly clock?: Clock;
  /** Says why the client is waiting. Default: on stderr. */
  readonly notify?: (text: string) => void;
  /** Ends waits and reads. A write in flight is left to finish, so that its effect can be undone. */
  readonly signal?: AbortSignal;
}

interface Request {
  readonly method: string;
  readonly url: string;
  readonly body?: string;
  readonly isGraphql?: boolean;
  readonly isWrite?: boolean;
  /** After a write with no clear answer, says whether to send it again. Without this it never is. */
  readonly shouldRepeat?: () => Promise<boolean>;
}

export const systemClock: Clock = { now: Date.now, sleep: (ms, signal) => delay(ms, undefined, { signal }) };
const maxRetries = 5;
const maxLimitWaits = 10;
const maxRedirects = 5;
const maxWaitMs = 65 * 60_000;
const requestTimeoutMs = 60_000;
const writeGapMs = 1000;

/** Sends requests under GitHub's rules for limits and retries. Resolves to a 2xx reply, or throws. */
export function createTransport(
  apiUrl: string,
  token: Token,
  { clock = systemClock, notify = progress, signal }: TransportOptions,
): (request: Request) => Promise<Reply> {
  const { origin } = new URL(apiUrl);
  const oneWriteAtATime = pLimit(1);
  /** When each allowance can be drawn on again. */
  const pausedUntil = new Map<string, number>();
  let nextWriteAt = 0;
  let hasAnswered = false;

  const hideToken = (text: string): string => text.replaceAll(token.value, '***');

  async function exchange({ method, url, body, isWrite }: Request, redirects = 0): Promise<Reply> {
    if (new URL(url).origin !== origin || redirects > maxRedirects) {
      const why = redirects > maxRedirects ? 'redirects in a loop' : `points to another server, ${new URL(url).origin}`;
      throw new GitHubError('unexpected-reply', `${origin} ${why}`, 'Check GITHUB_API_URL.');
    }
    const timeout = AbortSignal.timeout(requestTimeoutMs);
    const response = await fetch(url, {
      method,
      body,
      redirect: 'manual',
      signal: signal && !isWrite ? AbortSignal.any([signal, timeout]) : timeout,
      headers: {
        accept: 'application/vnd.github+json',
        authorization: `Bearer ${token.value}`,
        'user-agent': `${ownPackage.name}/${ownPackage.version}`,
        'x-github-api-version': '2022-11-28',
        ...(body !== undefined && { 'content-type': 'application/json' }),
      },
    });
    hasAnswered = true;
    const { status, headers } = response;
    const parsed: unknown = await response.json().catch(() => undefined);
    const location = [301, 302, 307, 308].includes(status) && headers.get('location');
    if (location) return exchange({ method, url: new URL(location, url).href, body, isWrite }, redirects + 1);
    return { status, headers, body: parsed };
  }

  async function spacedWrite(request: Request): Promise<Reply> {
    if (nextWriteAt > clock.now()) await clock.sleep(nextWriteAt - clock.now(), signal);
    signal?.throwIfAborted();
    const reply = await exchange(request);
    // An Enterprise Server with its limits switched off announces none, and needs no gap.
    if (reply.headers.has('x-ratelimit-limit')) nextWriteAt = clock.now() + writeGapMs;
    return reply;
  }

  /** A reply, or why none came. */
  async function attempt(request: Request): Promise<Reply | string> {
    try {
      return await (request.isWrite ? oneWriteAtATime(spacedWrite, request) : exchange(request));
    } catch (error) {
      if (error instanceof GitHubError) throw error;
      signal?.throwIfAborted();
      const cause = error instanceof Error ? (error.cause ?? error) : error;
      const why = hideToken(messageOf(cause) || (codeOf(cause) ?? 'no reply'));
      // A server that was never there is a wrong setting rather than a passing fault.
      if (hasAnswered || !['ECONNREFUSED', 'ENOTFOUND'].includes(codeOf(cause) ?? '')) return why;
      throw new GitHubError('unavailable', `cannot reach ${apiUrl}: ${why}`, 'Check the network and GITHUB_API_URL.');
    }
  }

  async function waitOut(allowance: string): Promise<void> {
    const ms = (pausedUntil.get(allowance) ?? 0) - clock.now();
    if (ms <= 0) return;
    const seconds = Math.ceil(ms / 1000);
    if (ms > maxWaitMs) throw unavailable(`GitHub's rate limit asks for a wait of ${seconds} s`);
    notify(`GitHub's rate limit is reached (${allowance}); waiting ${seconds} s`);
    await clock.sleep(ms, signal);
  }

  function refusal(what: string, reply: Reply): GitHubError {
    const { status } = reply;
    const said = hideToken(complaintText(reply)) || 'no reason given';
    if (status === 401) {
      const message = `GitHub rejected the token in ${token.variable} (HTTP 401: ${said})`;
      return new GitHubError('bad-token', message, 'It may have expired or been revoked. Set a valid one.', status);
    }
    const next = [403, 404].includes(status)
      ? `Check the name, and that the token in ${token.variable} has access.`
      : 'Mend what GitHub names, and run it again.';
    return new GitHubError('refused', `GitHub refused ${what} (HTTP ${status}: ${said})`, next, status);
  }

  return async function send(request) {
    const { pathname } = new URL(request.url);
    const what = `${request.method} ${pathname}`;
    const { isGraphql = false } = request;
    const allowance = isGraphql ? 'graphql' : restAllowance(request.url.slice(apiUrl.length));

    for (let retries = 0, limits = 0; ; ) {
      await waitOut(allowance);
      const reply = await attempt(request);
      const headers = typeof reply === 'string' ? new Headers() : reply.headers;
      const asked = retryAfterMs(headers, clock.now());
      const reset = resetMs(headers, clock.now());

      if (typeof reply !== 'string' && isRateLimit(reply, isGraphql)) {
        if (limits === maxLimitWaits) throw unavailable(`GitHub's rate limit still blocks ${what}`);
        // The reset time is in whole seconds, so it can seem to have come while the limit still holds.
        const ms = asked ?? (reset === undefined ? Math.min(2 ** limits, 15) * 60_000 : Math.max(reset, 1000));
        pausedUntil.set(allowance, clock.now() + ms);
        limits += 1;
        continue;
      }
      if (reset !== undefined) pausedUntil.set(allowance, clock.now() + reset);

      const fault = typeof reply === 'string' ? reply : passingFault(reply, isGraphql);
      if (typeof reply !== 'string' && fault === undefined) {
        if (reply.status >= 300) throw refusal(what, reply);
        return reply;
      }

      const unconfirmed = (): GitHubError =>
        new GitHubError('unconfirmed', `${what} got no clear answer: ${fault}`, 'It may have gone through; check.');
      if (request.isWrite && !request.shouldRepeat) throw unconfirmed();
      if (retries === maxRetries) throw unavailable(`${what} failed ${retries + 1} times: ${fault}`);
      const ms = Math.min(asked ?? 1000 * 2 ** retries, maxWaitMs);
      notify(`GitHub: ${what}: ${fault}; trying again in ${Math.ceil(ms / 1000)} s`);
      await clock.sleep(ms, signal);
      if (request.shouldRepeat && !(await request.shouldRepeat())) throw unconfirmed();
      retries += 1;
    }
  };
}

function unavailable(message: string): GitHubError {
  return new GitHubError('unavailable', message, 'Run it again later.');
}

/** GitHub meters these apart, so one that is spent doesn't hold up the others. */
function restAllowance(path: string): string {
  if (path.startsWith('/search/code')) return 'code search';
  return path.startsWith('/search/') ? 'search' : 'core';
}
