import type { Repository } from './repositories.js';

export interface Account {
  /** Without `[bot]`, which REST adds for a bot and GraphQL doesn't. */
  login: string;
  token: string;
  bot?: boolean;
}

export interface Context {
  account: Account;
  /** The server's root. */
  url: string;
  /** Finds a repository by its name or a former one, in any case, or throws GitHub's answer for a missing one. */
  repository(owner: string, name: string): Repository;
}

export interface RestRequest extends Context {
  /** The values of the path's placeholders. */
  params: Record<string, string>;
  query: URLSearchParams;
  body: any;
  /** The page of `items` that was asked for. Sets the Link header. */
  page<T>(items: T[]): T[];
}

/** Required fields that `body` leaves out are filled with blanks. `status` defaults to 200. */
type Route = (request: RestRequest) => RestReply | Promise<RestReply>;
type RestReply = { status?: number; body?: unknown };

/** For a connection, return the whole array: it is paged for you. For an interface, include `__typename`. */
type Resolver = (parent: any, args: any, context: Context) => unknown;

/** A part of GitHub. The stand-in serves the features that it is started with. */
export interface Feature {
  /** Keyed as in GitHub's OpenAPI description: `GET /repos/{owner}/{repo}/pulls`. */
  routes?: Record<string, Route>;
  /** By type and field. A field with no resolver is read from its parent. */
  resolvers?: Record<string, Record<string, Resolver>>;
  /** Runs after a push, before git hears that it is done. */
  onPush?(repository: Repository): void | Promise<void>;
}

/** Throw it from a route or a resolver. In GraphQL a 404 is `NOT_FOUND` and a 403 is `FORBIDDEN`. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export const restUser = ({ login, bot }: Account) => ({
  login: bot ? `${login}[bot]` : login,
  type: bot ? 'Bot' : 'User',
});

export const graphqlActor = ({ login, bot }: Account) => ({ __typename: bot ? 'Bot' : 'User', login });
