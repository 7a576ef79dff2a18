import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { lasting } from '../../src/sources/remembered.js';
import { Unavailable } from '../../src/sources/unavailable.js';
import { scratch } from '../support/scratch.js';

test('what was missing once is asked for again, and its answer then lasts', async () => {
  vi.stubEnv('CORPUS_CACHE', scratch());
  const ask = (answer: () => Promise<{ parent?: string }>) =>
    lasting(['descent', 'a', 'b'], z.object({ parent: z.string().optional() }), answer);
  const missing = () => Promise.reject(new Unavailable('commit-missing', 'no such commit'));

  await expect(ask(missing)).rejects.toMatchObject({ reason: 'commit-missing' });
  expect(await ask(async () => ({ parent: 'p' }))).toEqual({ parent: 'p' });
  expect(await ask(missing)).toEqual({ parent: 'p' });
});
