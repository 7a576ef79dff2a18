import { z } from 'zod';
import { evidenceKinds, rungs, unaffectedReasons, unknownReasons, verdicts } from './vocabulary.js';

const lineNumber = z.int().min(1);

/**
 * An SDK call that takes a site's key or produced its value: its first line, and the line of the method's name. Any other
 * anchor of a site has its one line for both.
 */
const callAnchorSchema = z.strictObject({ file: z.string(), line: lineNumber, calleeLine: lineNumber });
export type CallAnchor = z.infer<typeof callAnchorSchema>;

/** A site's verdict for one change. Lines end at LF or CRLF; columns count UTF-16 units from 1. */
export const labelSchema = z.strictObject({
  change: z.string(),
  file: z.string(),
  line: lineNumber,
  column: lineNumber,
  verdict: z.enum(verdicts),
  rung: z.enum(rungs),
  evidence: z.array(z.enum(evidenceKinds)),
  /** The site would still be there after every compiler error is fixed. A version 1 manifest never says. */
  silent: z.literal(true).optional(),
  /** With the label's own line, these are its anchors. */
  calls: z.array(callAnchorSchema),
  /** Present unless the site is `affected`. */
  reason: z.enum([...unaffectedReasons, ...unknownReasons]).optional(),
  /** For a follow-on error, the affected site that causes it. */
  follows: z.strictObject({ file: z.string(), line: lineNumber }).optional(),
  /** For a site that we wrote, the carrier that wrote it. */
  carrier: z.string().optional(),
  /** For an imported label, its author's rule id. */
  rule: z.string().optional(),
});
export type Label = z.infer<typeof labelSchema>;
