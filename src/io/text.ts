import { constants, isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CorpusError, codeOf, messageOf } from './errors.js';

/** Text as people save it: UTF-8 or UTF-16, with or without a BOM, or else Windows-1252. */
export function decodeText(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  if (!isUtf8(bytes)) return new TextDecoder('windows-1252').decode(bytes);
  return bytes.toString('utf8', first === 0xef && second === 0xbb && bytes[2] === 0xbf ? 3 : 0);
}

/** Reads a file that the user named, or standard input for `-`. `what` says what it should hold. */
export function readBytes(path: string, what: string): Buffer {
  try {
    return readFileSync(path === '-' ? 0 : path);
  } catch (cause) {
    const code = codeOf(cause);
    const why = code === 'ENOENT' ? 'there is no such file' : code === 'EISDIR' ? 'it is a folder' : messageOf(cause);
    throw new CorpusError(`${path}: cannot read the ${what}: ${why}`, 'Check the path.', { cause });
  }
}

export function readText(path: string, what: string): string {
  const bytes = readBytes(path, what);
  if (bytes.length > constants.MAX_STRING_LENGTH) {
    throw new CorpusError(`${path}: the ${what} is larger than 512 MB`, 'Split it into several files.');
  }
  return decodeText(bytes);
}

/** The absolute form of a path as people write it: relative to `base`, with backslashes, or as a `file://` URL. */
export function userPath(written: string, base: string = process.cwd()): string {
  return written.startsWith('file://') ? fileURLToPath(written) : resolve(base, written.replaceAll('\\', '/'));
}

/** A path as it was typed, for messages to name, unless the file system would not know it that way. */
export const pathAsTyped = (path: string): string => (/^file:\/\/|\\/.test(path) ? userPath(path) : path);
