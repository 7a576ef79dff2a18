import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { z } from 'zod';
import { type CaseResult, caseResultSchema } from '../../../corpus/model/run.js';
import { writeFileAtomic } from '../../io/atomic.js';
import { cannotWrite } from '../../io/errors.js';
import { tryJson } from '../../io/json.js';

const entrySchema = z.strictObject({ repeat: z.int().min(0), result: caseResultSchema });
type Entry = z.infer<typeof entrySchema>;

/** The cases that an unfinished run has done, one a line. */
export interface Journal {
  readonly entries: readonly Entry[];
  /** There were entries, but of another detector, manifest or version of either. */
  readonly wasStale: boolean;
  add(repeat: number, result: CaseResult): void;
  remove(): void;
}

/** Keeps the entries at `path` only if they were made under the same `key`. */
export function openJournal(path: string, key: string): Journal {
  const header = JSON.stringify({ format: 'corpus-journal', version: 1, key });
  const [first, ...lines] = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  const entries = first === header ? lines.flatMap(entryIn) : [];
  // Written anew, so that the next entry does not follow half a line.
  writeFileAtomic(path, [header, ...entries.map((entry) => JSON.stringify(entry)), ''].join('\n'));
  return {
    entries,
    wasStale: first !== header && lines.some(Boolean),
    add(repeat, result) {
      try {
        appendFileSync(path, `${JSON.stringify({ repeat, result })}\n`);
      } catch (cause) {
        const next = 'Check the free space, and run it again. Finished cases are kept.';
        throw cannotWrite(path, cause, next);
      }
    },
    remove: () => rmSync(path, { force: true }),
  };
}

/** A line that a kill cut short gives none, so that case is run again. */
const entryIn = (line: string): Entry | [] => entrySchema.safeParse(tryJson(line)).data ?? [];
