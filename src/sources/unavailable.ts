import { z } from 'zod';
import { type RepositoryExclusion, repositoryExclusions } from '../../corpus/model/vocabulary.js';
import { CorpusError } from '../io/errors.js';
import { redact } from '../io/terminal.js';

/** `detail` is the same on every machine, so a manifest may hold it. */
export const excludedSchema = z.strictObject({ excluded: z.enum(repositoryExclusions), detail: z.string() });
export type Excluded = z.infer<typeof excludedSchema> & {
  /** What git, npm or the file system said. It is for the terminal only. */
  readonly said?: string;
};

/** A repository, commit or package that can't be had. Only `unreachable` may pass if tried again. */
export class Unavailable extends CorpusError {
  readonly reason: RepositoryExclusion;
  readonly detail: string;
  readonly said: string | undefined;

  constructor(reason: RepositoryExclusion, detail: string, said?: string) {
    super(
      said ? `${detail}: ${redact(said)}` : detail,
      reason === 'unreachable'
        ? 'Check the network, CORPUS_GIT_URL and your npm configuration, then run it again.'
        : 'Check the name, the pin and CORPUS_GIT_URL.',
    );
    this.reason = reason;
    this.detail = detail;
    this.said = said && redact(said);
  }
}

/** The work's result, or the exclusion that stopped it. Any other fault is still thrown. */
export async function orExcluded<T>(work: Promise<T>): Promise<T | Excluded> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    return { excluded: error.reason, detail: error.detail, ...(error.said ? { said: error.said } : {}) };
  }
}
