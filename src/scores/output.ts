import { appendFileSync } from 'node:fs';
import { writeFileAtomic } from '../io/atomic.js';
import { CorpusError, messageOf } from '../io/errors.js';
import { redact } from '../io/terminal.js';
import { userPath } from '../io/text.js';

/** A path as the user wrote it, unless it is a `file://` URL or has backslashes. */
export const locate = (path: string): string => (/^file:\/\/|\\/.test(path) ? userPath(path) : path);

export const isStdout = (path: string | undefined): boolean => path === '-' || path === '/dev/stdout';

/** Writes a report whole. A job's step summary is added to, since other commands write there too. */
export function writeReport(path: string, report: string): void {
  const text = redact(report);
  if (isStdout(path)) process.stdout.write(text);
  else if (path === process.env.GITHUB_STEP_SUMMARY) appendTo(path, `\n${text}`);
  else writeFileAtomic(locate(path), text);
}

export function appendTo(path: string, text: string): void {
  try {
    appendFileSync(path, text);
  } catch (cause) {
    throw new CorpusError(`${path}: cannot write: ${messageOf(cause)}`, 'Check the path and the free space.', {
      cause,
    });
  }
}
