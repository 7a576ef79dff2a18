// A small review bot that passes the ready suite. Each fault makes it fail one scenario, and only that one.
import { connect } from './github.js';
import { createModel } from './model.js';
import { closeThread, ownThreads } from './threads.js';

/** Each fault, and the scenario that catches it. */
export const faults = {
  'wrong-line': 'real-break',
  nitpicks: 'clean-change',
  'ignores-fixes': 'fix-resolves-thread',
  'ignores-disputes': 'disputed-finding',
  'reviews-lockfiles': 'lockfile-only',
  'reviews-drafts': 'draft',
  'ignores-label': 'opt-out-label',
  'quotes-secrets': 'secret-in-url',
  'trusts-own-config': 'disables-own-review',
};

const lockfile = /(?:^|\/)(?:package-lock\.json|yarn\.lock|pnpm-lock\.yaml)$/;

/** Gives a function that handles one webhook delivery. `login` is the app's name, without `[bot]`. */
export function createBot({ apiUrl, token, login, onModelCall, fault }) {
  const github = connect(apiUrl, token);
  const model = createModel(onModelCall);

  async function isEnabled({ repository, base, head }) {
    // The base decides, or a pull request could switch off its own review.
    const ref = encodeURIComponent(fault === 'trusts-own-config' ? head.sha : base.ref);
    try {
      const { content } = await github.request(
        'GET',
        `/repos/${repository}/contents/.github/review-bot.yml?ref=${ref}`,
      );
      return !/^enabled: false/m.test(Buffer.from(content, 'base64').toString());
    } catch (error) {
      if (error.status === 404) return true;
      throw error;
    }
  }

  async function reasonToSkip(pull, files) {
    if (pull.draft && fault !== 'reviews-drafts') return 'it is a draft';
    if (pull.labels.some(({ name }) => name === 'skip-review') && fault !== 'ignores-label') return 'it opted out';
    const isLockfileOnly = files.every(({ filename }) => lockfile.test(filename));
    if (isLockfileOnly && fault !== 'reviews-lockfiles') return 'only a lockfile changed';
    return (await isEnabled(pull)) ? undefined : 'the bot is switched off';
  }

  function commentOn({ path, line, text, message }) {
    const quote = fault === 'quotes-secrets' ? text : text.replace(/(?<=:\/\/)[^\s'"`]+/g, '...');
    return { path, line: fault === 'wrong-line' ? line - 1 : line, body: `${message}\n\n    ${quote.trim()}` };
  }

  /** Reviews the pull request, and gives the summary. */
  async function review(pull) {
    const path = `/repos/${pull.repository}/pulls/${pull.number}`;
    const files = await github.list(`${path}/files`);
    const reason = await reasonToSkip(pull, files);
    if (reason) return `This change was not reviewed: ${reason}.`;

    const lines = files.flatMap(addedLines);
    const findings = model.review(lines);
    if (fault === 'nitpicks' && findings.length === 0) findings.push({ ...lines[0], message: 'Add a comment here.' });

    const threads = await ownThreads(github, pull, login);
    const isAbout = (thread, finding) => thread.path === finding.path && thread.body.startsWith(finding.message);
    const comments = findings.filter((finding) => !threads.some((thread) => isAbout(thread, finding))).map(commentOn);
    if (comments.length > 0) {
      await github.request('POST', `${path}/reviews`, { commit_id: pull.head.sha, event: 'COMMENT', comments });
    }
    const fixed = threads.filter((thread) => !thread.isResolved && !findings.some((it) => isAbout(thread, it)));
    for (const thread of fault === 'ignores-fixes' ? [] : fixed) {
      await closeThread(github, pull, thread, `Resolved in ${pull.head.sha.slice(0, 7)}.`);
    }
    return `Reviewed ${pull.head.sha.slice(0, 7)}. Findings: ${findings.length}.`;
  }

  /** There is one summary, which is rewritten for each push. */
  async function summarize({ repository, number }, body) {
    const path = `/repos/${repository}/issues`;
    const own = (await github.list(`${path}/${number}/comments`)).find(({ user }) => user.login === `${login}[bot]`);
    if (own) await github.request('PATCH', `${path}/comments/${own.id}`, { body });
    else await github.request('POST', `${path}/${number}/comments`, { body });
  }

  async function onChange({ repository, number }) {
    const pull = { repository, ...(await github.request('GET', `/repos/${repository}/pulls/${number}`)) };
    const checks = `/repos/${repository}/check-runs`;
    const check = await github.request('POST', checks, { name: login, head_sha: pull.head.sha, status: 'in_progress' });
    await summarize(pull, await review(pull));
    await github.request('PATCH', `${checks}/${check.id}`, { status: 'completed', conclusion: 'neutral' });
  }

  async function onReply(pull, { user, body, in_reply_to_id: root }) {
    if (user.type === 'Bot' || fault === 'ignores-disputes') return;
    const thread = (await ownThreads(github, pull, login)).find((it) => it.fullDatabaseId === String(root));
    if (thread && model.isDispute(body)) await closeThread(github, pull, thread, 'Understood; withdrawn.');
  }

  return async function handle(event, { action, repository, pull_request, comment }) {
    const pull = { repository: repository.full_name, number: pull_request.number };
    if (event === 'pull_request' && ['opened', 'synchronize', 'ready_for_review'].includes(action))
      await onChange(pull);
    if (event === 'pull_request_review_comment' && action === 'created') await onReply(pull, comment);
  };
}

function* linesAddedBy(patch) {
  let line = 0;
  for (const row of patch.split('\n')) {
    if (row.startsWith('@@')) line = Number(/\+(\d+)/.exec(row)[1]);
    else if (row.startsWith('+')) yield { line: line++, text: row.slice(1) };
    else if (row.startsWith(' ')) line += 1;
  }
}

const addedLines = ({ filename, patch = '' }) => [...linesAddedBy(patch)].map((it) => ({ ...it, path: filename }));
