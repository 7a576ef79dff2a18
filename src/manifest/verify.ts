import pLimit from 'p-limit';
import { groupBy } from '../../corpus/model/canonical.js';
import type { Case } from '../../corpus/model/manifest.js';
import type { Tree } from '../../corpus/model/tree.js';
import { checkPackage, checkSource } from '../sources/check.js';
import { checkLinked } from '../sources/install/check.js';
import { Differs, Unavailable } from '../sources/unavailable.js';
import type { LoadedManifest } from './load.js';
import { openCase } from './open-case.js';
import { linkedPackagesOf, packagesOf } from './pins.js';

export interface Verification {
  /** Each says where something is not as it was frozen. */
  readonly differences: readonly string[];
  /** What could not be had, and so was not checked. */
  readonly unavailable: readonly Unavailable[];
}

const checksAtOnce = 4;
/** From an empty cache, this many checks take some tens of seconds. */
const checksPerReport = 500;

/** Hashes every byte of every tree and package of a manifest, and then builds each case from them. */
export async function verifyContents(
  loaded: LoadedManifest,
  report?: (done: number, total: number) => void,
): Promise<Verification> {
  const { manifest, folder } = loaded;
  const checks = [
    ...manifest.sources.map((source) => () => checkSource(source, folder)),
    ...packagesOf(manifest).map((pin) => () => checkPackage(pin, folder)),
    ...linkedPackagesOf(manifest).map((pin) => () => checkLinked(pin)),
  ];
  let done = 0;
  const results = await pLimit(checksAtOnce).map(checks, async (check) => {
    const faults = await settled(check);
    if (++done % checksPerReport === 0) report?.(done, checks.length);
    return faults;
  });
  const found = results.flat();
  // Opening a case would fetch a damaged file again, or fail on a missing one, and say nothing new.
  for (const frozen of found.length === 0 ? manifest.cases : []) {
    found.push(...(await settled(async () => misplacedLabels(frozen, (await openCase(loaded, frozen)).tree))));
  }
  return {
    differences: [...new Set(found.filter((each) => typeof each === 'string'))],
    unavailable: found.filter((each) => each instanceof Unavailable),
  };
}

async function settled(check: () => Promise<string[]>): Promise<(string | Unavailable)[]> {
  try {
    return await check();
  } catch (error) {
    if (error instanceof Differs) return [error.message];
    if (error instanceof Unavailable) return [error];
    throw error;
  }
}

function misplacedLabels({ id, labels }: Case, tree: Tree): string[] {
  return [...groupBy(labels, ({ file }) => file)].flatMap(([file, own]) => {
    const bytes = tree.read(file);
    if (!bytes) return [`case ${id}: it has labels in ${file}, which is not in its tree`];
    const lines = lineCount(bytes);
    const beyond = own.find(({ line }) => line > lines);
    return beyond ? [`case ${id}: it has a label at ${file}:${beyond.line}, past the end of that file`] : [];
  });
}

function lineCount(bytes: Buffer): number {
  let lines = 1;
  for (let at = bytes.indexOf(0x0a); at !== -1; at = bytes.indexOf(0x0a, at + 1)) lines++;
  return lines;
}
