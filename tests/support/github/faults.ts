export interface LoggedRequest {
  api: 'rest' | 'graphql' | 'git';
  method: string;
  /** With its query string. */
  path: string;
  /** The parsed JSON, for REST and GraphQL. */
  body: any;
  login: string | undefined;
  /** Set once it is answered. */
  status?: number;
}

export interface Wire {
  status: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
  /** Sends half of the body and drops the connection. */
  cut?: boolean;
}

export const json = (status: number, body: unknown, headers?: Record<string, string>): Wire => ({
  status,
  headers: { 'content-type': 'application/json; charset=utf-8', ...headers },
  body: JSON.stringify(body),
});

/** `answer` carries the request out. A fault that never calls it leaves the server as it was. */
export type Fault = (request: LoggedRequest, answer: () => Promise<Wire>) => Wire | Promise<Wire>;

export interface Injection {
  /** Tested against `METHOD /path?query`. */
  on: RegExp | ((request: LoggedRequest) => boolean);
  fault: Fault;
  /** How many matching requests pass first. Default 0. */
  after?: number;
  /** Default 1. */
  times?: number;
}

const badGateway = (retryAfter?: number): Wire => ({
  status: 502,
  headers: { 'content-type': 'text/html', ...(retryAfter !== undefined && { 'retry-after': String(retryAfter) }) },
  body: '<h1>Bad Gateway</h1>',
});

/** Waits are in seconds. A `retryAfter` of 0 keeps a test of the spawned CLI quick; `null` sends no such header. */
export const faults = {
  primaryLimit:
    (resetIn = 1, type: 'RATE_LIMITED' | 'RATE_LIMIT' = 'RATE_LIMITED'): Fault =>
    ({ api }) => {
      const now = Math.floor(Date.now() / 1000);
      const message = 'API rate limit exceeded';
      const headers = {
        date: new Date(now * 1000).toUTCString(),
        'x-ratelimit-remaining': '0',
        'x-ratelimit-reset': String(now + resetIn),
      };
      return api === 'graphql' ? json(200, { errors: [{ type, message }] }, headers) : json(403, { message }, headers);
    },

  secondaryLimit:
    (retryAfter: number | null = 0, status: 200 | 403 | 429 = 403): Fault =>
    () => {
      const message = 'You have exceeded a secondary rate limit.';
      const headers = retryAfter === null ? undefined : { 'retry-after': String(retryAfter) };
      return json(status, status === 200 ? { errors: [{ message }] } : { message }, headers);
    },

  badGateway:
    (retryAfter?: number): Fault =>
    () =>
      badGateway(retryAfter),

  /** The request is carried out, and its answer is lost. */
  lostAnswer:
    (retryAfter?: number): Fault =>
    async (_request, answer) => {
      await answer();
      return badGateway(retryAfter);
    },

  cutOff: (): Fault => async (_request, answer) => ({ ...(await answer()), cut: true }),
};
