import type { z } from 'zod';
import { warn } from '../io/terminal.js';
import { type Question, readNote, writeNote } from './cache.js';
import { excludedSchema, Unavailable } from './unavailable.js';

/**
 * Asks a server, and notes its answer or its lasting refusal. Only when it can't be reached does the note answer
 * instead, so a warm cache works offline and a branch that moved is still followed.
 */
export async function latest<T>(question: Question, schema: z.ZodType<T>, ask: () => Promise<T>): Promise<T> {
  try {
    const answer = await ask();
    writeNote(question, answer);
    return answer;
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    if (error.reason !== 'unreachable') {
      writeNote(question, { excluded: error.reason, detail: error.detail });
      throw error;
    }
    const refusal = readNote(question, excludedSchema);
    const answer = refusal ? undefined : readNote(question, schema);
    if (!refusal && answer === undefined) throw error;
    warn(`${error.detail}; using the last answer in the cache`);
    if (answer !== undefined) return answer;
    throw refusal ? new Unavailable(refusal.excluded, refusal.detail) : error;
  }
}

/** For an answer that can't change: the server is asked only if the cache holds no usable one. */
export async function lasting<T>(
  question: Question,
  schema: z.ZodType<T>,
  ask: () => Promise<T>,
  isUsable: (answer: T) => boolean = () => true,
): Promise<T> {
  const usable = schema.refine(isUsable);
  // A refusal may pass for an answer whose keys are all optional, and what was missing may have arrived since.
  const known = readNote(question, excludedSchema) ? undefined : readNote(question, usable);
  return known ?? latest(question, usable, ask);
}
