import { z } from 'zod';
import { sortBy } from './canonical.js';

/** Replaces bytes [start, end) of a file with our own text. On a file that does not exist, it creates it. */
export const editSchema = z.strictObject({
  file: z.string(),
  start: z.int().min(0),
  end: z.int().min(0),
  text: z.string(),
  /** For an edit of the SDK, the id of the change that it makes, so that a pair can be rebuilt alone. */
  change: z.string().optional(),
});
export type Edit = z.infer<typeof editSchema>;

/** Applies one file's edits. Insertions at one offset keep the order in which they are given. */
export function applyEdits(original: Uint8Array, edits: readonly Edit[]): Buffer {
  const parts: Uint8Array[] = [];
  let done = 0;
  for (const edit of sortBy(
    edits,
    ({ start }) => start,
    ({ end }) => end,
  )) {
    if (edit.start < done || edit.end < edit.start || edit.end > original.length) {
      throw new RangeError(`the edit of ${edit.file} at bytes ${edit.start}-${edit.end} overlaps another or the end`);
    }
    parts.push(original.subarray(done, edit.start), Buffer.from(edit.text));
    done = edit.end;
  }
  return Buffer.concat([...parts, original.subarray(done)]);
}
