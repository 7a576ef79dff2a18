import { type ChildProcess, fork } from 'node:child_process';
import { availableParallelism, totalmem } from 'node:os';
import { z } from 'zod';
import { isMachineFault } from '../io/errors.js';
import { onExit } from '../io/on-exit.js';

const workerBytes = 1.9e9;
/** With the young generation, the code and the buffers of a tree, this keeps a worker under 2 GB. */
const usualHeapMb = 1600;
const memoryBytes = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
/** For a source that the usual heap can't hold, as a large monorepo with all its dependencies' declarations. */
export const largestHeapMb = Math.max(usualHeapMb, Math.min(6000, Math.floor((0.7 * memoryBytes) / 1e6)));
/**
 * A worker that still holds this much after a job is replaced, so that memory stays flat over any number of them.
 * Others are kept: a new one spends seconds on loading the compiler and optimising its code.
 */
const retireAboveMb = 600;
/** Half of the usual 8 MB limit of a process, and four times the default of V8. The compiler recurses deeply. */
const stackKb = 4000;
/** Parsed declarations live long, so collecting while the heap grows to hold them frees little. */
const roomyHeap = ['--min-semi-space-size=48', '--max-semi-space-size=48', '--initial-old-space-size=400'];
/** Nobody waits on a pause, so marking in steps only adds work. A worker collects its garbage after each job. */
const ownCollecting = ['--no-incremental-marking', '--expose-gc', '--no-flush-bytecode'];
/** How far past what is live a heap grows, in percent. The usual heap's size bounds its garbage; a second try's doesn't. */
const growth = { first: 300, second: 20 };
/** The compiler has so many hot functions that inlining as deeply as V8 would costs more than it saves. */
const lightInlining = ['--max-inlined-bytecode-size=60', '--max-inlined-bytecode-size-cumulative=100'];
const longestTimerMs = 2 ** 31 - 1;

/** A worker sends this once without an answer, when it has loaded, and then once for each job. */
const messageSchema = z.object({ memoryMb: z.number(), answer: z.unknown().optional() });
export type WorkerMessage = z.infer<typeof messageSchema>;

export type Loss = 'out-of-memory' | 'timed-out' | 'killed' | 'crashed';

/** `said` is the end of what the worker wrote to stderr. */
export type Ending = { readonly answer: unknown } | { readonly loss: Loss; readonly said: string };

export interface WorkerLimits {
  /** In MB. */
  readonly heap?: number;
  /** For one job, in seconds. */
  readonly timeout: number;
}

export interface WorkerPool {
  /** The heaviest waiting job goes first. It rejects only if workers can't start at all. */
  run(job: object, weight: number): Promise<Ending>;
  close(): void;
}

interface Task {
  readonly job: object;
  readonly weight: number;
  readonly heapMb: number;
  readonly settle: (ending: Ending) => void;
  readonly fail: (error: Error) => void;
  /** It has lost one worker, and gets a second try in a new one, with no other job running. */
  readonly alone?: true;
}

interface Worker {
  readonly child: ChildProcess;
  readonly heapMb: number;
  loaded: boolean;
  used?: true;
  task?: Task;
  timer?: NodeJS.Timeout;
}

/** One worker a core, or as many as fit in the memory of this machine or container. */
export function workersThatFit(): number {
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memoryBytes / workerBytes)));
}

/** Up to `size` processes. The first starts at once, so that it loads the compiler while sources are being fetched. */
export function startPool(script: string, size: number, { heap = usualHeapMb, timeout }: WorkerLimits): WorkerPool {
  const firstHeapMb = Math.min(heap, largestHeapMb);
  const workers = new Set<Worker>();
  const waiting: Task[] = [];
  let broken: Error | undefined;

  function dispatch(): void {
    if (broken) for (const task of waiting.splice(0)) task.fail(broken);
    waiting.sort((a, b) => Number(a.alone ?? 0) - Number(b.alone ?? 0) || b.weight - a.weight);
    for (const worker of workers) {
      const running = [...workers].flatMap(({ task }) => task ?? []);
      const [next] = waiting;
      if (!next || (running.length > 0 && [next, ...running].some(({ alone }) => alone))) break;
      if ((next.alone && worker.used) || next.heapMb !== worker.heapMb) stop(worker);
      if (!workers.has(worker) || !worker.loaded || worker.task) continue;
      worker.used = true;
      worker.task = waiting.shift();
      worker.timer = setTimeout(() => lost(worker, 'timed-out', ''), Math.min(timeout * 1000, longestTimerMs));
      worker.child.send(next.job, () => {});
    }
    while (workers.size < size && waiting.length > [...workers].filter(({ task }) => !task).length) start();
  }

  function start(): void {
    const heapMb = waiting[0]?.heapMb ?? firstHeapMb;
    const execArgv = [
      `--max-old-space-size=${heapMb}`,
      `--heap-growing-percent=${heapMb > firstHeapMb ? growth.second : growth.first}`,
      `--stack-size=${stackKb}`,
      ...roomyHeap,
      ...ownCollecting,
      // Where every core has a worker, more threads only add work.
      ...(size < availableParallelism() ? [] : ['--single-threaded-gc']),
      ...lightInlining,
    ];
    const child = fork(script, { execArgv, stdio: ['ignore', 'ignore', 'pipe', 'ipc'] });
    const worker: Worker = { child, heapMb, loaded: false };
    workers.add(worker);
    let said = '';
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      said = (said + text).slice(-8000);
    });
    child.on('message', (message) => answered(worker, messageSchema.parse(message)));
    child.on('error', (error) => lost(worker, 'killed', error.message));
    child.on('close', (_code, signal) => lost(worker, lossOf(signal, said), said.trim()));
  }

  function answered(worker: Worker, { memoryMb, answer }: WorkerMessage): void {
    clearTimeout(worker.timer);
    worker.task?.settle({ answer });
    worker.task = undefined;
    worker.loaded = true;
    if (memoryMb > retireAboveMb) stop(worker);
    dispatch();
  }

  function lost(worker: Worker, loss: Loss, said: string): void {
    if (!workers.has(worker)) return;
    stop(worker);
    const { task, loaded } = worker;
    if (!loaded)
      broken = new Error(`a worker could not start: ${said || `it ${loss === 'killed' ? 'was killed' : 'crashed'}`}`);
    if (task?.alone || loss === 'timed-out') task?.settle({ loss, said });
    else if (task) {
      // What an earlier job left behind, or the jobs beside it, may be to blame: a manifest can't depend on either.
      waiting.push({ ...task, alone: true, heapMb: loss === 'out-of-memory' ? largestHeapMb : firstHeapMb });
    }
    dispatch();
  }

  function stop(worker: Worker): void {
    clearTimeout(worker.timer);
    workers.delete(worker);
    worker.child.kill('SIGKILL');
  }

  function close(): void {
    callOff();
    broken = new Error('the freeze has ended');
    for (const worker of workers) stop(worker);
    dispatch();
  }

  const callOff = onExit(close);
  start();
  return {
    run: (job, weight) =>
      new Promise((settle, fail) => {
        waiting.push({ job, weight, heapMb: firstHeapMb, settle, fail });
        dispatch();
      }),
    close,
  };
}

/** A fault of our own ends a worker with an exception. A signal comes from the system, as when it refuses memory. */
function lossOf(signal: NodeJS.Signals | null, said: string): Loss {
  if (said.includes('heap out of memory')) return 'out-of-memory';
  return signal || isMachineFault(said) ? 'killed' : 'crashed';
}
