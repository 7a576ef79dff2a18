import { type Account, Refusal, type RestRequest } from './feature.js';
import type { Repository } from './repositories.js';

export interface Comment {
  id: number;
  author: Account;
  body: string;
  updatedAt: string;
}

export interface Thread {
  path: string;
  line: number;
  startLine?: number;
  side: 'LEFT' | 'RIGHT';
  /** The first is the finding, and the rest are replies. */
  comments: Comment[];
  resolvedBy?: Account;
}

export interface Pull {
  repository: Repository;
  number: number;
  author: Account;
  title: string;
  body: string;
  /** Who last edited the body. */
  editor?: Account;
  head: string;
  headSha: string;
  base: string;
  draft: boolean;
  state: 'open' | 'closed';
  closedAt?: string;
  mergedAt?: string;
  labels: string[];
  comments: Comment[];
  reviews: Comment[];
  threads: Thread[];
}

/** A webhook's name and payload, cut down to what a bot needs to look the rest up. */
type Listener = (event: string, payload: any) => void;

export type PullStore = ReturnType<typeof pullStore>;

/** The state that the pull request, review and check features share. Tests may read and change it. */
export function pullStore() {
  const all: Pull[] = [];
  const listeners: Listener[] = [];
  // Above 32 bits, as GitHub's are.
  let lastId = 5_000_000_000;

  function find(repository: Repository, number: number): Pull {
    const found = all.find((pull) => pull.repository === repository && pull.number === number);
    if (!found) throw new Refusal(404, `Could not resolve to a PullRequest with the number of ${number}.`);
    return found;
  }

  return {
    all,
    listeners,
    find,
    nextId: () => ++lastId,
    comment: (author: Account, body: string): Comment => ({ id: ++lastId, author, body, updatedAt: timestamp() }),
    /** The pull request that a REST path names. */
    at: (request: RestRequest) =>
      find(repositoryAt(request), Number(request.params.pull_number ?? request.params.issue_number)),

    add(repository: Repository, author: Account, fields: Partial<Pull> = {}): Pull {
      const pull: Pull = {
        repository,
        number: all.filter((it) => it.repository === repository).length + 1,
        author,
        title: 'A change',
        body: '',
        head: 'topic',
        headSha: '0'.repeat(40),
        base: repository.defaultBranch,
        draft: false,
        state: 'open',
        labels: [],
        comments: [],
        reviews: [],
        threads: [],
        ...fields,
      };
      all.push(pull);
      return pull;
    },

    announce(event: string, action: string, { repository, number }: Pull, more: object = {}) {
      const full_name = `${repository.owner}/${repository.name}`;
      const payload = { action, repository: { full_name }, pull_request: { number }, ...more };
      for (const listener of listeners) listener(event, payload);
    },
  };
}

export const repositoryAt = ({ params, repository }: RestRequest) => repository(params.owner!, params.repo!);

/** In whole seconds, as GitHub's are. */
export const timestamp = () => new Date().toISOString().replace(/\.\d+/, '');

export const pullUrl = ({ repository, number }: Pull, url: string) =>
  `${url}/${repository.owner}/${repository.name}/pull/${number}`;

export const pullNodeId = ({ repository, number }: Pull) => `PR_${repository.id}_${number}`;
