import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { groupBy } from '../../corpus/model/canonical.js';
import type { Case } from '../../corpus/model/manifest.js';
import type { Finding, Rule } from '../../corpus/model/run.js';
import type { Tree } from '../../corpus/model/tree.js';
import { CorpusError, suggest } from '../io/errors.js';
import { warn } from '../io/terminal.js';
import { readUserFile } from '../io/user-file.js';
import { caseOf, type LoadedManifest } from '../manifest/load.js';
import { attribute, changeNames, checkChangeNames } from './attribution.js';
import {
  hasInnerTree,
  isForeign,
  noPathResolves,
  type ResolvedPaths,
  resolveInTree,
  resolvePaths,
} from './finding-paths.js';
import type { Reported } from './formats/format.js';
import { readOutput } from './formats/formats.js';
import type { Output } from './formats/output.js';

export interface FindingsContext {
  readonly loaded: LoadedManifest;
  readonly format: string | undefined;
  readonly rules: readonly Rule[];
}

/** Every case that was looked at has an entry, whether or not anything was found in it. */
type ByCase = Map<Case, Finding[]>;

/** The findings in a file that the user's own run of a tool wrote. */
export async function findingsInFile(output: Output, context: FindingsContext): Promise<ByCase> {
  const { loaded, format, rules } = context;
  const { manifest, whole = manifest } = loaded;
  const selected = new Set(manifest.cases);
  const own = impliedCase(output.name, loaded);
  if (own && !selected.has(own)) return new Map();
  const reported = readOutput(output, format);
  if (output.text.trim() === '') output.warn('it is empty, which counts as no findings');
  checkChangeNames(output.name, reported, changeNames(loaded), warn);
  const cases = new Map(whole.cases.map((each) => [each.id, each]));
  const groups = new Map((own ? [own] : manifest.cases).map((each): [Case, Reported[]] => [each, []]));
  for (const [id, group] of groupBy(reported, (said) => said.case ?? own?.id)) {
    const each = cases.get(id ?? needsCase(output.name));
    if (!each) {
      const next = `${suggest(id ?? '', [...cases.keys()])} Check that the findings are for this manifest.`;
      throw new CorpusError(`${output.name}: the manifest ${whole.name} has no case "${id}"`, next);
    }
    if (selected.has(each)) groups.set(each, group);
  }

  const paths = await resolvedPaths(output.name, groups, loaded);
  return new Map(
    [...groups].map(([each, group]) => [each, attribute(group, paths.get(each) ?? new Map(), each, rules)]),
  );
}

/** The case that a patch is for. */
export const caseOfPatch = (name: string, { loaded }: FindingsContext): Case =>
  impliedCase(name, loaded) ?? needsCase(name);

/** The case of a folder that a tool has edited, and where its tree is: the folder may be the case's, or the tree. */
export function caseOfFolder(folder: string, context: FindingsContext): { each: Case; tree: string } {
  const isWhole = existsSync(join(folder, 'case.json')) && existsSync(join(folder, 'tree'));
  const written = isWhole
    ? readUserFile(join(folder, 'case.json'), 'case file', z.object({ id: z.string() }))
    : undefined;
  const { manifest, whole = manifest } = context.loaded;
  const each = written ? caseOf(whole, written.id) : caseOfPatch(folder, context);
  return { each, tree: isWhole ? join(folder, 'tree') : folder };
}

/** The case whose id comes last in the file's path, as in `out/<id>.sarif`, or else the only one that is selected. */
function impliedCase(path: string, { manifest, whole = manifest }: LoadedManifest): Case | undefined {
  const named = path.split(/[^a-z0-9]+/i).flatMap((word) => whole.cases.find(({ id }) => id === word) ?? []);
  return named.at(-1) ?? (manifest.cases.length === 1 ? manifest.cases[0] : undefined);
}

function needsCase(name: string): never {
  throw new CorpusError(
    `${name}: a finding does not say which case it is for`,
    'Pass --case ID, put the id in the file\'s name, or give each finding a "case".',
  );
}

/** Loaded late: most findings are scored from the manifest alone, with no source and no network. */
async function treeOf(each: Case, loaded: LoadedManifest): Promise<Tree> {
  const { caseTree } = await import('../manifest/open-case.js');
  return caseTree(loaded, each);
}

/** The labels name most files that matter. A tree is fetched only where they leave a doubt. */
async function resolvedPaths(
  output: string,
  groups: ReadonlyMap<Case, readonly Reported[]>,
  loaded: LoadedManifest,
): Promise<Map<Case, ResolvedPaths['files']>> {
  const resolved = new Map<Case, ResolvedPaths>();
  for (const [each, group] of groups) {
    if (group.length > 0)
      resolved.set(
        each,
        resolvePaths(
          group.map(({ file }) => file),
          labelledFiles(each),
        ),
      );
  }
  const anyResolves = (): boolean =>
    [...resolved.values()].some(({ files, unresolved }) => unresolved.length < files.size);

  let trusted = anyResolves();
  for (const [each, { files, unresolved }] of resolved) {
    const isInDoubt =
      unresolved.some((path) => isForeign(files.get(path) ?? path)) ||
      [...files].some(([path, file]) => path !== file && hasInnerTree(path));
    if (trusted && !isInDoubt) continue;
    const inTree = resolveInTree(files.keys(), new Set((await treeOf(each, loaded)).paths));
    if (inTree.guessedRoot) warn(`${output}: taking ${inTree.guessedRoot} for the tree of case ${each.id}`);
    resolved.set(each, inTree);
    trusted ||= inTree.unresolved.length < inTree.files.size;
  }
  const [first] = resolved;
  if (first && !trusted) throw noPathResolves(output, first[1].unresolved[0] ?? '', labelledFiles(first[0]));
  return new Map([...resolved].map(([each, { files }]) => [each, files]));
}

function labelledFiles({ labels }: Case): Set<string> {
  const files = new Set<string>();
  for (const { file, calls } of labels) {
    files.add(file);
    for (const call of calls) files.add(call.file);
  }
  return files;
}
