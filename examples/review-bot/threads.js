const query = `query ($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { id path isResolved comments(first: 1) { nodes { fullDatabaseId body author { login } } } }
      }
    }
  }
}`;

/** The review threads that `login` started. */
export async function ownThreads(github, { repository, number }, login) {
  const [owner, name] = repository.split('/');
  const threads = [];
  for (let page = { hasNextPage: true }; page.hasNextPage; ) {
    const data = await github.graphql(query, { owner, name, number, after: page.endCursor });
    const { pageInfo, nodes } = data.repository.pullRequest.reviewThreads;
    threads.push(...nodes.map(({ comments, ...thread }) => ({ ...thread, ...comments.nodes[0] })));
    page = pageInfo;
  }
  return threads.filter(({ author }) => author?.login === login);
}

export async function closeThread(github, { repository, number }, thread, body) {
  const path = `/repos/${repository}/pulls/${number}/comments/${thread.fullDatabaseId}/replies`;
  await github.request('POST', path, { body });
  const mutation = 'mutation ($id: ID!) { resolveReviewThread(input: { threadId: $id }) { thread { id } } }';
  await github.graphql(mutation, { id: thread.id });
}
