import pLimit from 'p-limit';
import { canonicalJson, sha256 } from '../../corpus/model/canonical.js';
import { type Shard, shardOf } from '../../corpus/model/shard.js';
import { CorpusError, codeOf, isMachineFault, messageOf } from '../io/errors.js';
import { ownPath } from '../io/own-package.js';
import { warn } from '../io/terminal.js';
import { readNote, writeNote } from '../sources/cache.js';
import { sourceName } from '../sources/source.js';
import { Unavailable } from '../sources/unavailable.js';
import { fetchEntry, type Ready } from './fetch-entry.js';
import { answerSchema, type Cost, type Job } from './job.js';
import { type Analysis, analysisSchema, type Excluded, type Outcome } from './outcome.js';
import { type Entry, inEntry, type Plan } from './plan.js';
import { type Loss, largestHeapMb, startPool, type WorkerLimits, type WorkerPool } from './worker-pool.js';

interface FreezeOptions extends WorkerLimits {
  readonly jobs: number;
  /** Label every source again, whatever the cache holds. */
  readonly fresh?: boolean;
  readonly shard?: Shard;
}

/** An outcome, and what this run and machine can add to it. None of that may reach a manifest. */
export interface Finished {
  readonly outcome: Outcome;
  /** Absent if nothing was labelled in this run. */
  readonly cost?: Cost;
  readonly said?: string;
  /** Another run might not meet this fault. */
  readonly passing?: boolean;
}

type Labelling = Omit<Finished, 'outcome'> & { readonly analysis: Analysis };

const fetchesAtOnce = 4;

/** Fetches and labels each source of a plan. `report` hears of each one as it ends. */
export async function freezeSources(
  plan: Plan,
  { jobs, heap, timeout, fresh, shard }: FreezeOptions,
  report: (finished: Finished, total: number) => void,
): Promise<Finished[]> {
  const entries = shard ? shardOf(plan.entries, shard, ({ source }) => canonicalJson(source)) : plan.entries;
  const pool = startPool(ownPath('dist/src/freeze/worker.js'), jobs, { heap, timeout });
  const fetching = pLimit(fetchesAtOnce);
  const begun = new Map<string, Promise<Labelling>>();

  async function labelOnce({ job, weight }: Ready, inputs: string): Promise<Labelling> {
    const earlier = begun.get(inputs);
    if (earlier) return { ...(await earlier), cost: undefined };
    const question = ['labels', plan.code, inputs];
    const known = fresh ? undefined : readNote(question, analysisSchema);
    if (known) return { analysis: known };
    const labelling = label(pool, job, weight).then((result) => {
      if (result.cost) writeNote(question, result.analysis);
      return result;
    });
    begun.set(inputs, labelling);
    return labelling;
  }

  async function finish(entry: Entry): Promise<Finished> {
    const common = { index: entry.index, package: entry.vendor.sdk, subsets: entry.source.subsets ?? [] };
    const ready = await fetching(() => fetchEntry(entry, plan).catch(unfetched));
    if ('analysis' in ready) {
      const { analysis, ...rest } = ready;
      return { ...rest, outcome: { ...common, name: sourceName(entry.source, plan.folder), analysis } };
    }
    const { source, job, lost } = ready;
    const inputs = inputsOf(job, entry);
    const { analysis, ...rest } = await labelOnce(ready, inputs);
    if (analysis.kind === 'labelled') for (const warning of analysis.warnings ?? []) warn(`${source.name}: ${warning}`);
    return { ...rest, outcome: { ...common, name: source.name, fetched: { inputs, source, lost }, analysis } };
  }

  try {
    return await Promise.all(
      entries.map(async (entry) => {
        const finished = await finish(entry).catch((error: unknown) => {
          throw inEntry(error, plan.path, entry.index);
        });
        report(finished, entries.length);
        return finished;
      }),
    );
  } finally {
    fetching.clearQueue();
    pool.close();
  }
}

/** A vendor counts by what its file says, and not by where that is. */
const inputsOf = ({ places: _places, ...job }: Job, { vendor }: Entry): string => sha256(canonicalJson([job, vendor]));

/** A source's own fault is an exclusion. The user's, such as an unusable cache, ends the run. */
function unfetched(error: unknown): Labelling {
  if (error instanceof Unavailable) {
    const { reason, detail, said } = error;
    return { analysis: { kind: 'excluded', reason, detail }, said, passing: reason === 'unreachable' };
  }
  if (error instanceof CorpusError) throw error;
  return {
    analysis: { kind: 'excluded', reason: 'analysis-failed', detail: 'reading it crashed' },
    said: (error instanceof Error && error.stack) || messageOf(error),
    passing: codeOf(error) !== undefined || isMachineFault(messageOf(error)),
  };
}

async function label(pool: WorkerPool, job: Job, weight: number): Promise<Labelling> {
  const ending = await pool.run(job, weight);
  if ('loss' in ending) {
    const { passing, ...excluded } = losses[ending.loss];
    const said = ending.loss === 'crashed' ? ending.said : undefined;
    return { analysis: { kind: 'excluded', ...excluded }, said, passing };
  }
  const answer = answerSchema.parse(ending.answer);
  if ('refused' in answer) throw new CorpusError(answer.refused, answer.next);
  return answer;
}

const losses: Record<Loss, Omit<Excluded, 'kind'> & { passing: boolean }> = {
  'out-of-memory': {
    reason: 'analysis-failed',
    detail: `its worker ran out of memory, with a heap of at most ${largestHeapMb} MB`,
    passing: true,
  },
  crashed: { reason: 'analysis-failed', detail: 'the labeller crashed on it', passing: false },
  'timed-out': {
    reason: 'analysis-failed',
    detail: 'labelling it took longer than --timeout allows',
    passing: true,
  },
  killed: {
    reason: 'analysis-failed',
    detail: 'the system ended its worker, perhaps for want of memory',
    passing: true,
  },
};
