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

const nextSteps: Partial<Record<RepositoryExclusion, string>> = {
  unreachable: 'Check the network, CORPUS_GIT_URL and your npm configuration, then run it again.',
  'repository-missing': 'Check the name and CORPUS_GIT_URL.',
  'commit-missing': 'Check the commit and CORPUS_GIT_URL.',
  'directory-missing': 'Check the folder, and that it exists at that commit.',
  'package-missing': 'Check the name, the version and your npm configuration.',
  'sdk-not-declared': "Check the vendor, or give the SDK's version with `sdk:`.",
  'sdk-missing': 'Give a published version with `sdk:`.',
};

/** A repository, commit or package that can't be had. Only `unreachable` may pass if tried again. */
export class Unavailable extends CorpusError {
  readonly reason: RepositoryExclusion;
  readonly detail: string;
  readonly said: string | undefined;

  constructor(reason: RepositoryExclusion, detail: string, said?: string) {
    super(said ? `${detail}: ${redact(said)}` : detail, nextSteps[reason] ?? 'Leave it out of the recipe.');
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

/** A repository gave bytes that are not those of their id. Another copy may be sound, so it is a passing fault. */
export class Corrupt extends Unavailable {
  constructor(name: string, path: string) {
    super('unreachable', `${name} could not be read`, `${path} does not match its git object id`);
  }
}

/** A source or SDK was had, and it is not what the manifest pins. */
export class Differs extends CorpusError {
  constructor(message: string) {
    super(message, 'Restore what was frozen, or freeze the recipe again.');
  }
}
