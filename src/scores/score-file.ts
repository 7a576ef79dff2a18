import { inconsistencyOf } from '../../scorer/consistency.js';
import { type Score, scoreSchema, scoreVersion } from '../../scorer/score-format.js';
import { storedJson } from '../../scorer/stored-json.js';
import { writeFileAtomic } from '../io/atomic.js';
import { CorpusError } from '../io/errors.js';
import { readText } from '../io/text.js';
import { checked } from '../io/user-file.js';
import { locate } from './output.js';
import { expectFormat, parseJson } from './stored-format.js';

const howToMake = {
  score: 'Make one with: corpus score MANIFEST RUN --out FILE',
  baseline: 'Record one with: corpus gate SCORE --baseline FILE --write. Each policy has a file of its own.',
};

/** Reads a score. A floor's baseline is one too. */
export function readScore(path: string, role: keyof typeof howToMake = 'score'): Score {
  const next = howToMake[role];
  const value = parseJson(readText(locate(path), role), path, next);
  expectFormat(value, path, 'corpus-score', scoreVersion, next);
  const score = scoreSchema.safeParse(value).data ?? checked(value, path, scoreSchema);
  const fault = inconsistencyOf(score);
  if (!fault) return score;
  const instead = 'A score is never edited. For a floor of your own, use corpus gate --min-precision.';
  throw new CorpusError(`${path}: ${fault}`, instead);
}

export function writeScore(path: string, score: Score): void {
  writeFileAtomic(locate(path), storedJson(score));
}
