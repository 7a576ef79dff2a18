import { splitLines } from './json-lines.js';

/**
 * Two sums over a file's lines: of their hashes, and of their hashes times their line numbers. Sixteen hex digits
 * are then enough to find one changed, added or removed line. They only locate a difference; SHA-256 detects it.
 */
export function lineSums(bytes: Buffer): string {
  return sums(lineHashes(bytes))
    .map((sum) => (sum >>> 0).toString(16).padStart(8, '0'))
    .join('');
}

/** The line of `bytes` that accounts for the whole difference from the recorded sums, if a single line does. */
export function locateLine(bytes: Buffer, recorded: { lines: number; sums: string }): number | undefined {
  const hashes = lineHashes(bytes);
  const [plain, weighted] = sums(hashes);
  const lostPlain = (Number.parseInt(recorded.sums.slice(0, 8), 16) - plain) | 0;
  const lostWeighted = (Number.parseInt(recorded.sums.slice(8), 16) - weighted) | 0;
  // Every line after a removed line has moved up by one, and after an added line down by one.
  const removed = recorded.lines - hashes.length;
  if (Math.abs(removed) > 1) return undefined;
  if (lostPlain === 0) return lostWeighted === 0 ? hashes.length : undefined;

  let fromHere = plain;
  for (let line = 1; line <= hashes.length + 1; line++) {
    const after = (fromHere - (hashes[line - 1] ?? 0)) | 0;
    const moved = removed === 1 ? fromHere : removed === -1 ? -after : 0;
    const fits = removed !== -1 || hashes[line - 1] === (-lostPlain | 0);
    if (fits && ((Math.imul(line, lostPlain) + moved) | 0) === lostWeighted) return line;
    fromHere = after;
  }
  return undefined;
}

function sums(hashes: readonly number[]): [number, number] {
  return [
    hashes.reduce((sum, hash) => (sum + hash) | 0, 0),
    hashes.reduce((sum, hash, index) => (sum + Math.imul(hash, index + 1)) | 0, 0),
  ];
}

/** FNV-1a. */
function lineHashes(bytes: Buffer): number[] {
  return splitLines(bytes.toString('latin1')).map((line) => {
    let hash = 0x811c9dc5;
    for (let at = 0; at < line.length; at++) hash = Math.imul(hash ^ line.charCodeAt(at), 0x01000193);
    return hash;
  });
}
