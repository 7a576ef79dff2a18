import { join } from 'node:path';
import { CorpusError } from '../io/errors.js';
import { type Difference, lineEndingsCause } from './seal.js';

/** The folder is a manifest, but not the bytes that were frozen. */
export class ManifestDiffers extends CorpusError {
  /** One line each, as `file:line: cause`. */
  readonly faults: readonly string[];

  constructor(folder: string, found: readonly Difference[]) {
    const faults = found.map(({ file, line, cause }) => `${join(folder, file)}${line ? `:${line}` : ''}: ${cause}`);
    const next = found.some(({ cause }) => cause === lineEndingsCause)
      ? 'git does that on Windows. Keep the .gitattributes file in the manifest, and check it out again.'
      : 'A manifest is never edited. Restore it, or freeze a new one.';
    super(faults.join('\n'), next);
    this.faults = faults;
  }
}
