import { type Dirent, readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { canonicalJson, sha256, sortBy } from '../../../corpus/model/canonical.js';
import { attempt } from '../../io/errors.js';
import { ownPackage } from '../../io/own-package.js';
import type { Detector } from '../detector.js';
import { ownPathIn, placesOf } from './command-line.js';
import { environmentOf } from './environment.js';

const script = /\.(?:[cm]?[jt]sx?|py|sh|bash|rb|pl|php|lua|go|rs|java|jar|wasm)$/;
const settings = /\.(?:ya?ml|jsonc?|toml|lock|md|grit|ql|prompt)$/;
const foldersAtMost = 2000;

/** Of the detector's file and the scripts that its command names. Shards on different machines agree on it. */
export function fingerprintOf(detector: Detector): string {
  const { here, ...file } = detector;
  const scripts = namedFiles(detector).filter((path) => script.test(path));
  return sha256(canonicalJson([ownPackage.version, file, scripts.map(contentOf)]));
}

/**
 * Of all on this machine that may bear on a result: also the program, the variables that the file asks for, and the
 * code and settings under the detector's folder and its scripts' folders. Finished cases are reused only under it.
 */
export function localFingerprintOf(detector: Detector): string {
  const env = environmentOf(detector, placesOf('', '', detector));
  const asked = Array.isArray(detector.env) ? detector.env : Object.keys(detector.env);
  const [program = ''] = detector.command;
  const programs = [
    ...(env.PATH ?? '').split(delimiter).map((folder) => join(folder, program)),
    ...namedFiles(detector, 1),
  ];
  const named = namedFiles(detector).filter((path) => script.test(path) || settings.test(path));
  const folders = new Set([
    detector.here,
    ...named.filter((path) => script.test(path)).map((path) => join(path, '..')),
  ]);
  const files = [...named, ...[...folders].flatMap(codeUnder)];
  const contents = files.map((path) => [path, contentOf(path)]).filter(([, content]) => content !== '');
  return sha256(
    canonicalJson([fingerprintOf(detector), asked.map((name) => env[name]), programs.flatMap(stampOf), contents]),
  );
}

function namedFiles(detector: Detector, count?: number): string[] {
  return detector.command.slice(0, count).flatMap((argument, index) => {
    const value = argument.replace(/^--?[\w-]+=/, '').replace('{here}', () => detector.here);
    return isAbsolute(value) ? value : (ownPathIn(value, detector, index === 0) ?? []);
  });
}

/** Nearest first, so that a detector in a home folder costs a bounded walk. */
function codeUnder(root: string): string[] {
  const folders = [root];
  const files: string[] = [];
  for (const folder of folders) {
    for (const entry of sortBy(
      attempt<Dirent[]>(() => readdirSync(folder, { withFileTypes: true }), []),
      ({ name }) => name,
    )) {
      const { name } = entry;
      if (!entry.isDirectory()) {
        if (script.test(name) || settings.test(name)) files.push(join(folder, name));
      } else if (folders.length < foldersAtMost && !/^(?:\.|node_modules$|__pycache__$|corpus-\w{6}$)/.test(name)) {
        folders.push(join(folder, name));
      }
    }
  }
  return files;
}

/** Empty for a file that is empty or can't be read, and for corpus's own results, which pile up beside a detector. */
function contentOf(path: string): string {
  const bytes = attempt(() => (statSync(path).isFile() ? readFileSync(path) : undefined), undefined);
  const isResult = path.endsWith('.json') && /"manifest": ?"sha256:/.test(bytes?.toString('latin1', 0, 65_536) ?? '');
  return !bytes?.length || isResult ? '' : sha256(bytes);
}

function stampOf(path: string): number[] {
  const stats = attempt(() => statSync(path), undefined);
  return stats ? [stats.size, stats.mtimeMs] : [];
}
