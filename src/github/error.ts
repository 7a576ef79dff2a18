import { CorpusError } from '../io/errors.js';

type GitHubFault =
  | 'no-token'
  | 'bad-token'
  /** GitHub understood the request and said no; `status` says how. */
  | 'refused'
  /** A passing fault that outlasted every retry: the network, a 5xx, a time-out or a rate limit. */
  | 'unavailable'
  /** A write got no clear answer, and may or may not have happened. */
  | 'unconfirmed'
  | 'unexpected-reply';

export class GitHubError extends CorpusError {
  readonly kind: GitHubFault;
  readonly status: number | undefined;

  constructor(kind: GitHubFault, message: string, next: string, status?: number) {
    super(message, next);
    this.name = 'GitHubError';
    this.kind = kind;
    this.status = status;
  }
}

export function isRefusal(error: unknown, ...statuses: number[]): boolean {
  return error instanceof GitHubError && error.kind === 'refused' && statuses.includes(error.status ?? 0);
}
