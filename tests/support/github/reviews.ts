import { type Account, type Feature, graphqlActor, Refusal, restUser } from './feature.js';
import { type Comment, type Pull, type PullStore, pullUrl, type Thread, timestamp } from './pull-store.js';

const commentNodeId = ({ id }: Comment) => `C_${id}`;
const threadNodeId = ({ comments }: Thread) => `PRRT_${comments[0]!.id}`;

const restNote = (comment: Comment, pull: Pull, url: string) => ({
  id: comment.id,
  node_id: commentNodeId(comment),
  html_url: `${pullUrl(pull, url)}#${comment.id}`,
  user: restUser(comment.author),
  body: comment.body,
});

const restComment = (comment: Comment, pull: Pull, url: string) => ({
  ...restNote(comment, pull, url),
  updated_at: comment.updatedAt,
});

const restReview = (review: Comment, pull: Pull, url: string) => ({
  ...restNote(review, pull, url),
  state: 'COMMENTED',
  submitted_at: review.updatedAt,
});

const restInline = (comment: Comment, thread: Thread, pull: Pull, url: string) => ({
  ...restComment(comment, pull, url),
  path: thread.path,
  line: thread.line,
  original_line: thread.line,
  start_line: thread.startLine,
  side: thread.side,
  in_reply_to_id: comment === thread.comments[0] ? undefined : thread.comments[0]!.id,
});

/** Comments, reviews and review threads. */
export function reviews(store: PullStore): Feature {
  function startThread(pull: Pull, author: Account, { path, line, start_line, side = 'RIGHT', body }: any): Thread {
    const thread = { path, line, startLine: start_line, side, comments: [store.comment(author, body)] };
    pull.threads.push(thread);
    return thread;
  }

  return {
    routes: {
      'GET /repos/{owner}/{repo}/issues/{issue_number}/comments': (request) => {
        const pull = store.at(request);
        return { body: request.page(pull.comments).map((comment) => restComment(comment, pull, request.url)) };
      },

      'POST /repos/{owner}/{repo}/issues/{issue_number}/comments': (request) => {
        const pull = store.at(request);
        const comment = store.comment(request.account, request.body.body);
        pull.comments.push(comment);
        return { status: 201, body: restComment(comment, pull, request.url) };
      },

      'PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}': ({ params, body, url }) => {
        for (const pull of store.all) {
          const comment = pull.comments.find(({ id }) => id === Number(params.comment_id));
          if (!comment) continue;
          Object.assign(comment, { body: body.body, updatedAt: timestamp() });
          return { body: restComment(comment, pull, url) };
        }
        throw new Refusal(404, 'Not Found');
      },

      'GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews': (request) => {
        const pull = store.at(request);
        return { body: request.page(pull.reviews).map((review) => restReview(review, pull, request.url)) };
      },

      'POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews': (request) => {
        const pull = store.at(request);
        const review = store.comment(request.account, request.body.body ?? '');
        pull.reviews.push(review);
        for (const finding of request.body.comments ?? []) startThread(pull, request.account, finding);
        return { body: restReview(review, pull, request.url) };
      },

      'GET /repos/{owner}/{repo}/pulls/{pull_number}/comments': (request) => {
        const pull = store.at(request);
        const all = pull.threads.flatMap((it) => it.comments.map((each) => restInline(each, it, pull, request.url)));
        return { body: request.page(all.sort((a, b) => a.id - b.id)) };
      },

      'POST /repos/{owner}/{repo}/pulls/{pull_number}/comments': (request) => {
        const pull = store.at(request);
        const thread = startThread(pull, request.account, request.body);
        return { status: 201, body: restInline(thread.comments[0]!, thread, pull, request.url) };
      },

      'POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies': (request) => {
        const pull = store.at(request);
        const thread = pull.threads.find(({ comments }) => comments[0]!.id === Number(request.params.comment_id));
        if (!thread) throw new Refusal(404, 'Parent comment not found');
        const reply = store.comment(request.account, request.body.body);
        thread.comments.push(reply);
        // GitHub wraps each reply in a review with no text.
        pull.reviews.push(store.comment(request.account, ''));
        const comment = restInline(reply, thread, pull, request.url);
        store.announce('pull_request_review_comment', 'created', pull, { comment });
        return { status: 201, body: comment };
      },
    },

    resolvers: {
      PullRequest: { reviewThreads: (pull: Pull) => pull.threads },
      PullRequestReviewThread: {
        id: threadNodeId,
        isResolved: (thread: Thread) => thread.resolvedBy !== undefined,
        originalLine: (thread: Thread) => thread.line,
        // The field's type is User, so here a bot keeps its REST spelling.
        resolvedBy: ({ resolvedBy }: Thread) => resolvedBy && restUser(resolvedBy),
      },
      PullRequestReviewComment: {
        id: commentNodeId,
        fullDatabaseId: (comment: Comment) => String(comment.id),
        author: (comment: Comment) => graphqlActor(comment.author),
      },
      Mutation: {
        resolveReviewThread(_root, { input }, { account }) {
          const thread = store.all.flatMap((pull) => pull.threads).find((it) => threadNodeId(it) === input.threadId);
          if (!thread) throw new Refusal(404, `Could not resolve to a node with the id '${input.threadId}'`);
          thread.resolvedBy ??= account;
          return { thread };
        },
      },
    },
  };
}
