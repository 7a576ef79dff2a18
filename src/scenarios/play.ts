import type { GitHub } from '../github/client.js';
import type { Clock } from '../github/transport.js';
import type { Played, Span } from './results/results.js';
import type { PlannedScenario } from './sandbox/plan.js';
import { addLabels, defineLabels, markReady, openPull, type Pull, replyTo } from './sandbox/pull-request.js';
import type { Remote } from './sandbox/remote.js';
import type { Sandbox } from './sandbox/sandbox.js';
import type { Settings } from './suite/settings.js';
import type { Action, Step } from './suite/steps.js';
import { formatPlace, type Place } from './suite/values.js';
import { type Look, modelCalls, noActivity } from './watch/activity.js';
import { isBot } from './watch/bot-login.js';
import { expectationsOf } from './watch/expectations.js';
import { callsBetween, type Meter } from './watch/meter.js';
import { observe } from './watch/observe.js';
import { emptySnapshot, type Finding, isAt, type Snapshot } from './watch/snapshot.js';
import { type Outcome, startWatch, type Watch } from './watch/watch.js';

export interface Stage {
  readonly sandbox: Sandbox;
  readonly remote: Remote;
  /** The second account, which replies. */
  readonly replier: GitHub;
  readonly settings: Settings;
  readonly meter: Meter;
  readonly clock: Clock;
  readonly signal: AbortSignal | undefined;
  /** Hears of every look, to learn who is there. */
  readonly onLook: (snapshot: Snapshot) => void;
}

/** Plays one scenario on a pull request of its own, which it leaves open. */
export async function play(stage: Stage, scenario: PlannedScenario): Promise<Played> {
  const { steps, commits } = scenario;
  const { pull, before } = await open(stage, scenario);
  const lookAt = (index: number) => look(stage, pull, commits[index] ?? '');
  const watchFrom = (index: number, from: Look, thread?: string): Watch =>
    startWatch(noActivity(from, thread), {
      ...stage,
      timeouts: stage.settings.timeouts,
      look: () => lookAt(index),
      trustsCheckRuns: trustsCheckRuns(stage.settings, steps, index),
    });

  const outcomes: Played['outcomes'][number][] = [];
  const spans = new Map<number, Span>();
  let last = { index: 0, watch: watchFrom(0, before) };
  let obstacle: string | undefined;

  for (const [index, step] of steps.entries()) {
    if (step.kind === 'expect') {
      const expectations = expectationsOf(step.expect);
      const decided = obstacle
        ? expectations.map(
            ({ name, expected }): Outcome => ({ name, expected, status: 'not-reached', observed: obstacle ?? '' }),
          )
        : await last.watch.expect(expectations, step.expect.timeout ?? stage.settings.timeouts.expect);
      outcomes.push(...decided.map((outcome) => ({ step: index + 1, ...outcome })));
      if (obstacle) continue;
      spans.set(last.index, {
        calls: modelCalls(last.watch.activity()),
        expectedCalls: step.expect.model_calls ?? spans.get(last.index)?.expectedCalls,
        secondsToReview: isPush(steps[last.index]) ? last.watch.secondsToReview() : undefined,
      });
    } else if (step.kind !== 'open_pr' && !obstacle) {
      const from = await lookAt(index - 1);
      const finding = step.kind === 'reply' ? openFinding(from.snapshot, step.to) : undefined;
      if (step.kind === 'reply' && !finding) {
        obstacle = `step ${index + 1} found no open thread${step.to ? ` at ${formatPlace(step.to)}` : ''} to reply in`;
        continue;
      }
      await act(stage, step, { pull, head: scenario.head, commit: commits[index] ?? '', finding });
      last = { index, watch: watchFrom(index, from, finding?.thread) };
    }
  }
  const calls = callsBetween(before.reading, await stage.meter());
  return { id: scenario.id, pullRequest: pull.html_url, outcomes, calls, spans: [...spans.values()] };
}

const isPush = (step: Step | undefined): boolean => step?.kind === 'open_pr' || step?.kind === 'push';

function trustsCheckRuns({ bot, check }: Settings, steps: readonly Step[], index: number): boolean {
  // Every workflow of a repository runs as this one app.
  if (!check && isBot(bot, { login: 'github-actions' })) return false;
  // A new commit's check runs are its own. On an old one, a late check run may answer a step that nobody waited on.
  return isPush(steps[index]) || steps[index - 1]?.kind === 'expect';
}

async function open(stage: Stage, { steps: [step], commits: [commit], head, base }: PlannedScenario) {
  if (step?.kind !== 'open_pr' || !commit) throw new Error('a scenario starts with open_pr');
  const { draft, labels, title = 'Update the project', body = '' } = step;
  await defineLabels(stage.sandbox, labels);
  const before: Look = { snapshot: emptySnapshot, reading: await stage.meter() };
  await stage.remote.push(head, commit);
  const pull = await openPull(stage.sandbox, { head, base, title, body, draft });
  await addLabels(stage.sandbox, pull, labels);
  return { pull, before };
}

async function look({ sandbox, settings, meter, onLook }: Stage, { number }: Pull, commit: string): Promise<Look> {
  const snapshot = await observe({ sandbox, bot: settings.bot, check: settings.check, number, commit });
  onLook(snapshot);
  return { snapshot, reading: await meter() };
}

function openFinding({ posts, threads }: Snapshot, place: Place | undefined): Finding | undefined {
  const closed = new Set(threads.filter(({ state }) => state !== 'open').map(({ id }) => id));
  const findings = posts.filter((post) => post.kind === 'finding');
  return findings.find((finding) => !closed.has(finding.thread) && (!place || isAt(finding, place)));
}

interface Target {
  readonly pull: Pull;
  readonly head: string;
  readonly commit: string;
  readonly finding: Finding | undefined;
}

async function act({ sandbox, remote, replier }: Stage, action: Action, target: Target): Promise<void> {
  const { pull, head, commit, finding } = target;
  if (action.kind === 'push') await remote.push(head, commit);
  if (action.kind === 'mark_ready') await markReady(sandbox, pull);
  if (action.kind === 'reply' && finding) await replyTo(replier, sandbox, pull, finding.id, action.body);
  if (action.kind === 'label') {
    await defineLabels(sandbox, action.labels);
    await addLabels(sandbox, pull, action.labels);
  }
}
