import type { Finding } from '../../../corpus/model/run.js';
import type { Output } from './output.js';

/** A finding as a tool wrote it: its path is not yet resolved, and it may leave out its case. */
export type Reported = Omit<Finding, 'case'> & { case?: string | undefined };

/** A way in which tools write findings. */
export interface Format {
  readonly name: string;
  /** The exit codes with which such tools end a good run, for a detector's file that names none. */
  readonly exitCodes: readonly number[];
  /** Judges by shape alone. A fault in the details is for `read` to name. */
  recognises(output: Output): boolean;
  /** Throws a CorpusError for output that it can't read, or that says that the tool failed. */
  read(output: Output): Reported[];
  /** Matches the line of stderr by which a tool admits to a failure that its exit code hides. */
  readonly hiddenFailure?: RegExp;
}
