// A process that labels one source at a time for `corpus freeze`. An unexpected fault ends it, and the pool sees why.
import { ts } from 'ts-morph';
import { isSynthetic } from '../../corpus/model/vocabulary.js';
import { CorpusError } from '../io/errors.js';
import { labelSource } from '../labels/label-source.js';
import { Unusable } from '../labels/unusable.js';
import { type Answer, type Job, jobSchema } from './job.js';
import { type Analysis, analysisSchema } from './outcome.js';
import { subjectOf } from './subject-of.js';
import type { WorkerMessage } from './worker-pool.js';

async function analyse(job: Job): Promise<Analysis> {
  try {
    const { cases, excluded, unread, warnings = [] } = await labelSource(await subjectOf(job));
    return {
      kind: 'labelled',
      compiler: ts.version,
      cases: cases.map((each) => (isSynthetic(each.origin) ? each : { ...each, installed: job.upgrade?.installed })),
      excluded: [...excluded],
      unread: [...unread],
      warnings: [...warnings],
    };
  } catch (error) {
    if (error instanceof Unusable) return { kind: 'excluded', reason: error.reason, detail: error.message };
    throw error;
  }
}

async function answerTo(job: Job): Promise<Answer> {
  const start = process.cpuUsage();
  try {
    // Checked here too, so that a malformed label is this source's crash and not the whole run's.
    const analysis = analysisSchema.parse(await analyse(job));
    const { user, system } = process.cpuUsage(start);
    const peakMb = Math.round(process.resourceUsage().maxRSS / 1024);
    return { analysis, cost: { cpuSeconds: (user + system) / 1e6, peakMb } };
  } catch (error) {
    if (error instanceof CorpusError) return { refused: error.message, next: error.next };
    throw error;
  }
}

function send(answer?: Answer): void {
  if (answer) globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  const message: WorkerMessage = { memoryMb: (heapUsed + external) / 2 ** 20, answer };
  process.send?.(message);
}

process.on('message', async (job) => send(await answerTo(jobSchema.parse(job))));
process.on('disconnect', () => process.exit());
send();
