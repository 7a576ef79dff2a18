import { type Feature, graphqlActor, Refusal, restUser } from './feature.js';
import { type Pull, type PullStore, pullNodeId, pullUrl, repositoryAt, timestamp } from './pull-store.js';
import { branchesOf, gitIn, restRepository } from './repositories.js';

function restPull(pull: Pull, url: string) {
  const repo = restRepository(pull.repository, url);
  return {
    number: pull.number,
    node_id: pullNodeId(pull),
    html_url: pullUrl(pull, url),
    state: pull.state,
    title: pull.title,
    body: pull.body,
    draft: pull.draft,
    user: restUser(pull.author),
    labels: pull.labels.map((name) => ({ name })),
    closed_at: pull.closedAt,
    merged_at: pull.mergedAt,
    head: { ref: pull.head, sha: pull.headSha, repo },
    base: { ref: pull.base, repo },
  };
}

const fullPull = (pull: Pull, url: string) => ({ ...restPull(pull, url), merged: pull.mergedAt !== undefined });

function changedFiles({ repository, base, headSha }: Pull) {
  const diffs = gitIn(repository, ['diff', '--no-renames', `refs/heads/${base}...${headSha}`]).split(/^diff --git /m);
  return diffs.slice(1).map((diff) => ({
    filename: / b\/(.+)/.exec(diff)![1],
    status: /^new file/m.test(diff) ? 'added' : /^deleted file/m.test(diff) ? 'removed' : 'modified',
    patch: /^@@.*/ms.exec(diff)?.[0].trimEnd(),
  }));
}

/** Pull requests, their files, and the contents that a reviewer reads. */
export function pulls(store: PullStore): Feature {
  function close(pull: Pull) {
    Object.assign(pull, { state: 'closed', closedAt: timestamp() });
    store.announce('pull_request', 'closed', pull);
  }

  return {
    routes: {
      'GET /repos/{owner}/{repo}/pulls': (request) => {
        const { query, page, url } = request;
        const repository = repositoryAt(request);
        const state = query.get('state') ?? 'open';
        // GitHub ignores a `head` that lacks its owner.
        const head = query.get('head')?.split(':')[1];
        const found = store.all.filter(
          (pull) =>
            pull.repository === repository && ['all', pull.state].includes(state) && (!head || pull.head === head),
        );
        return { body: page(found.reverse()).map((pull) => restPull(pull, url)) };
      },

      'POST /repos/{owner}/{repo}/pulls': (request) => {
        const { head, base, title, body = '', draft = false } = request.body;
        const repository = repositoryAt(request);
        const branches = branchesOf(repository);
        if (!branches[head] || !branches[base]) throw new Refusal(422, 'Validation Failed: head or base is invalid');
        const isTwin = (it: Pull) => it.repository === repository && it.head === head && it.base === base;
        if (store.all.some((it) => it.state === 'open' && isTwin(it))) {
          throw new Refusal(422, `A pull request already exists for ${repository.owner}:${head}.`);
        }
        const pull = store.add(repository, request.account, {
          head,
          base,
          title,
          body,
          draft,
          headSha: branches[head],
        });
        store.announce('pull_request', 'opened', pull);
        return { status: 201, body: fullPull(pull, request.url) };
      },

      'GET /repos/{owner}/{repo}/pulls/{pull_number}': (request) => ({
        body: fullPull(store.at(request), request.url),
      }),

      'PATCH /repos/{owner}/{repo}/pulls/{pull_number}': (request) => {
        const pull = store.at(request);
        const { state, body } = request.body;
        if (body !== undefined) Object.assign(pull, { body, editor: request.account });
        if (state === 'closed' && pull.state === 'open') close(pull);
        return { body: fullPull(pull, request.url) };
      },

      'GET /repos/{owner}/{repo}/pulls/{pull_number}/files': (request) => ({
        body: request.page(changedFiles(store.at(request))),
      }),

      'GET /repos/{owner}/{repo}/contents/{path}': (request) => {
        const path = request.params.path!;
        const name = `${request.query.get('ref') ?? 'HEAD'}:${path}`;
        const [, sha, text] =
          /^(\w+) blob \d+\n(.*)\n$/s.exec(gitIn(repositoryAt(request), ['cat-file', '--batch'], name)) ?? [];
        if (text === undefined) throw new Refusal(404, 'Not Found');
        const url = `${request.url}/${path}`;
        const links = {
          url,
          git_url: url,
          html_url: url,
          download_url: url,
          _links: { git: url, html: url, self: url },
        };
        const bytes = Buffer.from(text);
        const file = { type: 'file', name: path.split('/').at(-1), path, sha, size: bytes.length };
        return { body: { ...file, ...links, encoding: 'base64', content: bytes.toString('base64') } };
      },
    },

    resolvers: {
      Repository: { pullRequest: (repository, { number }) => store.find(repository, number) },
      PullRequest: {
        id: pullNodeId,
        isDraft: (pull: Pull) => pull.draft,
        state: (pull: Pull) => (pull.mergedAt ? 'MERGED' : pull.state.toUpperCase()),
        merged: (pull: Pull) => pull.mergedAt !== undefined,
        author: (pull: Pull) => graphqlActor(pull.author),
        editor: (pull: Pull) => pull.editor && graphqlActor(pull.editor),
      },
      Mutation: {
        markPullRequestReadyForReview(_root, { input }) {
          const pullRequest = store.all.find((pull) => pullNodeId(pull) === input.pullRequestId);
          if (!pullRequest) throw new Refusal(404, `Could not resolve to a node with the id '${input.pullRequestId}'`);
          const wasDraft = pullRequest.draft;
          pullRequest.draft = false;
          if (wasDraft) store.announce('pull_request', 'ready_for_review', pullRequest);
          return { pullRequest };
        },
      },
    },

    onPush(repository) {
      const open = store.all.filter((pull) => pull.repository === repository && pull.state === 'open');
      const branches = open.length > 0 ? branchesOf(repository) : {};
      for (const pull of open) {
        const sha = branches[pull.head];
        if (!sha || !branches[pull.base]) close(pull);
        else if (sha !== pull.headSha)
          store.announce('pull_request', 'synchronize', Object.assign(pull, { headSha: sha }));
      }
    },
  };
}
