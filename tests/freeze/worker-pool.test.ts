import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { type Ending, largestHeapMb, startPool } from '../../src/freeze/worker-pool.js';
import { scratch } from '../support/scratch.js';

const worker = `
let served = 0;
process.on('message', ({ act }) => {
  served++;
  if (act === 'throw' || (act === 'throw-if-used' && served > 1)) throw new Error('boom');
  if (act === 'hang') return;
  if (act === 'be-killed') return process.kill(process.pid, 'SIGKILL');
  if (act === 'be-refused') throw new RangeError('Array buffer allocation failed');
  if (act === 'be-trapped') return process.kill(process.pid, 'SIGUSR2');
  const hasHeap = (mb) => process.execArgv.includes('--max-old-space-size=' + mb);
  if (act === 'exhaust' || (act === 'large' && !hasHeap(${largestHeapMb})) || (act === 'a' && !hasHeap(1500))) {
    require('node:fs').writeSync(2, 'FATAL ERROR: Allocation failed - JavaScript heap out of memory');
    process.exit(134);
  }
  process.send({ memoryMb: act === 'grow' ? 1200 : 100, answer: { act, served } });
});
process.send({ memoryMb: 100 });`;

async function endings(
  acts: string[],
  { script = worker, weights = acts.map(() => 1), heapMb = 1500, timeout = 600 } = {},
): Promise<Ending[]> {
  const pool = startPool(join(scratch({ 'worker.cjs': script }), 'worker.cjs'), 1, { heap: heapMb, timeout });
  try {
    return await Promise.all(acts.map((act, index) => pool.run({ act }, weights[index]!)));
  } finally {
    pool.close();
  }
}

const answer = (act: string, served: number) => ({ answer: { act, served } });

describe('the pool of workers', () => {
  it('reuses a worker, and gives it the heaviest job first', async () => {
    const found = await endings(['a', 'b', 'c'], { weights: [1, 9, 5] });
    expect(found).toEqual([answer('a', 3), answer('b', 1), answer('c', 2)]);
  });

  it('replaces a worker that has grown', async () => {
    expect(await endings(['grow', 'a'])).toEqual([answer('grow', 1), answer('a', 1)]);
  });

  it('blames a job only after it has failed in a new worker', async () => {
    expect(await endings(['a', 'throw-if-used', 'b'])).toEqual([
      answer('a', 1),
      answer('throw-if-used', 1),
      answer('b', 1),
    ]);
  });

  it('tells a crash, a kill and a full heap apart, and finishes the other jobs', async () => {
    expect(await endings(['throw', 'be-killed', 'exhaust', 'a'])).toMatchObject([
      { loss: 'crashed', said: expect.stringContaining('Error: boom') },
      { loss: 'killed' },
      { loss: 'out-of-memory' },
      answer('a', 1),
    ]);
  });

  it('gives the largest heap to a job that filled the usual one, and to no other', async () => {
    expect(await endings(['large', 'a', 'large'])).toEqual([answer('large', 1), answer('a', 1), answer('large', 1)]);
  });

  it('starts with the heap that is asked for, up to the largest', async () => {
    expect(await endings(['large', 'large'], { heapMb: 99_000 })).toEqual([answer('large', 1), answer('large', 2)]);
  });

  it('ends a job that is past its time, and gives it no second try', async () => {
    expect(await endings(['hang'], { timeout: 0.01 })).toEqual([{ loss: 'timed-out', said: '' }]);
  });

  it('lets a job run under a time limit that no timer can hold', async () => {
    expect(await endings(['a'], { timeout: 1e9 })).toEqual([answer('a', 1)]);
  });

  it('takes refused memory, and any signal, for a fault of the machine', async () => {
    expect(await endings(['be-refused', 'be-trapped'])).toMatchObject([{ loss: 'killed' }, { loss: 'killed' }]);
  });

  it('blames no job when workers cannot start', async () => {
    const starting = endings(['a'], { script: 'throw new Error("no compiler")' });
    await expect(starting).rejects.toThrow(/a worker could not start.*no compiler/s);
  });
});
