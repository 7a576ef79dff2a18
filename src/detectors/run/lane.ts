import type { Case } from '../../../corpus/model/manifest.js';
import type { CaseResult, CaseStatus } from '../../../corpus/model/run.js';

/** Runs a detector on one case after another. A run has as many lanes as jobs. */
export interface Lane {
  /** Throws `Unavailable` for a source that can't be had. A fault of the detector is a result. */
  run(each: Case): Promise<CaseResult>;
  close(): Promise<void>;
}

export function failed({ id }: Case, status: Exclude<CaseStatus, 'scored'>, cause: string): CaseResult {
  return { case: id, status, cause, findings: [] };
}
