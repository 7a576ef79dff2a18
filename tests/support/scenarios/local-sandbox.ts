import { createBot } from '../../../examples/review-bot/bot.js';
import { writeFileAtomic } from '../../../src/io/atomic.js';
import { type CheckRun, checks } from '../github/checks.js';
import type { Account } from '../github/feature.js';
import { type Label, labels } from '../github/labels.js';
import { pullStore } from '../github/pull-store.js';
import { pulls } from '../github/pulls.js';
import { branchesOf } from '../github/repositories.js';
import { reviews } from '../github/reviews.js';
import { startGitHub } from '../github/server.js';

export const botAccount: Account = { login: 'review-bot', token: 'token-of-the-bot', bot: true };
export const secondAccount: Account = { login: 'reviewer', token: 'token-of-the-reviewer' };

export type LocalSandbox = Awaited<ReturnType<typeof startSandbox>>;

/** The stand-in, with a private repository to play scenarios in. `meterFile` holds the total of model calls. */
export async function startSandbox(meterFile: string, { maxPage = 100 } = {}) {
  const store = pullStore();
  const checkRuns: CheckRun[] = [];
  const allLabels: Label[] = [];
  const features = [pulls(store), reviews(store), labels(store, allLabels), checks(store, checkRuns)];
  const server = await startGitHub({ features, accounts: [botAccount, secondAccount], maxPage });
  const repository = server.addRepository('acme/sandbox', { files: { 'README.md': '# Sandbox\n' }, isPrivate: true });

  let calls = 0;
  writeFileAtomic(meterFile, '0\n');
  const countCall = () => writeFileAtomic(meterFile, `${++calls}\n`);
  let deliveries: Promise<unknown> = Promise.resolve();
  const botErrors: unknown[] = [];

  /** Resolves when the bot has handled every delivery so far. */
  async function idle() {
    const awaited = deliveries;
    await awaited;
    if (awaited !== deliveries) await idle();
  }

  return {
    server,
    store,
    repository,
    checkRuns,
    labels: allLabels,
    botErrors,
    idle,
    meter: `${process.platform === 'win32' ? 'type' : 'cat'} "${meterFile}"`,
    env: { GITHUB_API_URL: server.url, GITHUB_TOKEN: server.env.GITHUB_TOKEN, CORPUS_REPLY_TOKEN: secondAccount.token },

    /** Installs the example bot, which gets its webhooks one at a time. It may have a fault on each pull request. */
    installBot(faultOn: (number: number) => string | undefined = () => undefined) {
      const { token, login } = botAccount;
      store.listeners.push((event, payload) => {
        const fault = faultOn(payload.pull_request.number);
        const handle = createBot({ apiUrl: server.url, token, login, onModelCall: countCall, fault });
        deliveries = deliveries.then(() => handle(event, payload)).catch((error) => botErrors.push(error));
      });
    },

    /** All that a run must leave as it found. */
    state: () => ({
      branches: branchesOf(repository),
      open: store.all.filter(({ state }) => state === 'open').map(({ number }) => number),
      labels: allLabels.map(({ name }) => name),
    }),

    async close() {
      await idle();
      await server.close();
    },
  };
}
