import { groupBy, sortBy } from '../../corpus/model/canonical.js';
import type { Edit } from '../../corpus/model/edit.js';
import { editAt } from '../../corpus/sites/position.js';
import { marks } from './carrier.js';
import type { Insertion } from './insertion.js';

/** A piece in the edited file: characters [start, end), and where its marks were. */
export interface Span {
  readonly insertion: Insertion;
  readonly file: string;
  readonly start: number;
  readonly end: number;
  readonly site: number | undefined;
  readonly call: number | undefined;
}

export interface Layout {
  readonly edits: readonly Edit[];
  readonly spans: readonly Span[];
  /** Where a character of the original file is in the edited one. */
  moved(file: string, offset: number): number;
}

export const withoutMarks = (text: string): string => text.replaceAll(marks.site, '').replaceAll(marks.call, '');

/** Every edit only inserts, so no byte of the source is lost or rewritten. Pieces at one offset keep their order. */
export function layOut(insertions: readonly Insertion[]): Layout {
  const pieces = insertions.flatMap((insertion) => insertion.pieces.map((piece) => ({ ...piece, insertion })));
  const byFile = groupBy(
    sortBy(
      pieces,
      ({ file }) => file,
      ({ offset }) => offset,
    ),
    ({ file }) => file,
  );
  const edits: Edit[] = [];
  const spans: Span[] = [];
  for (const [file, own] of byFile) {
    let added = 0;
    for (const { insertion, offset, text: marked } of own) {
      const text = withoutMarks(marked);
      const start = offset + added;
      const markAt = (mark: string): number | undefined =>
        marked.includes(mark) ? start + withoutMarks(marked.slice(0, marked.indexOf(mark))).length : undefined;
      spans.push({
        insertion,
        file,
        start,
        end: start + text.length,
        site: markAt(marks.site),
        call: markAt(marks.call),
      });
      added += text.length;

      const host = insertion.host.file;
      const edit = file === host.path ? editAt(host.source, offset, offset, text) : { file, start: 0, end: 0, text };
      // One edit for each offset, so that the result does not hang on the order in which edits are stored.
      const last = edits.at(-1);
      if (last?.file === file && last.start === edit.start) last.text += text;
      else edits.push(edit);
    }
  }
  const moved = (file: string, offset: number): number =>
    (byFile.get(file) ?? []).reduce(
      (sum, piece) => sum + (piece.offset <= offset ? withoutMarks(piece.text).length : 0),
      offset,
    );
  return { edits, spans, moved };
}
