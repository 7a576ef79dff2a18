import type { ts } from 'ts-morph';
import { append, groupBy, sortBy } from '../../corpus/model/canonical.js';
import type { OmittedFile } from '../../corpus/model/manifest.js';
import { lazy, memo } from '../../corpus/model/memo.js';
import { inPackage, inTree, isWritten, pathOf, treeRoot } from '../../corpus/sites/position.js';
import type { Element, SdkCall, Site, Usage } from '../../corpus/sites/site.js';
import { isComponent } from '../sources/file-kinds.js';
import type { SdkUser } from '../sources/sdk/choose.js';
import { wordsOf } from '../typescript/words.js';
import type { Workspace } from '../typescript/workspace.js';
import { doubtingBranches } from './branches.js';
import { sitesIn } from './file-sites.js';
import { createFlow } from './flow/create-flow.js';
import type { Entrances, Flow } from './flow/flow.js';
import { filesReachedFrom } from './live-files.js';
import { merged } from './merge.js';
import { usersOfOtherCopies } from './other-copies.js';
import { roleOf } from './roles.js';
import { type Scope, scopeOf } from './scope.js';

/** All that a tree does with its SDK. */
export interface SiteIndex {
  readonly flow: Flow;
  readonly scope: Scope;
  /** The files that were searched: those that speak of the vendor, and those that its values reach. */
  readonly files: ReadonlySet<ts.SourceFile>;
  readonly unread: readonly OmittedFile[];
  /** By file and position. */
  readonly sites: readonly Site[];
  readonly calls: readonly SdkCall[];
  /** Also for an element that the tree doesn't use. */
  usageOf(element: Element): Usage;
  sitesAt(file: ts.SourceFile, start: number): readonly Site[];
  /** Whether the SDK's declarations have this string, as they have `customer.created`. */
  isEnumValue(text: string): boolean;
}

/** An API that a tree reaches with no import, as by raw HTTP. `files` are all that were loaded and can be read. */
export interface UnimportedApi extends Entrances {
  widen(scope: Scope): Scope;
  /** The sites and calls by which the tree reaches it. */
  start(flow: Flow, files: readonly ts.SourceFile[]): Pick<SiteIndex, 'sites' | 'calls'>;
  finish(
    flow: Flow,
    found: readonly Site[],
    searched: ReadonlySet<ts.SourceFile>,
    files: readonly ts.SourceFile[],
  ): Site[];
}

export function indexSites(given: Workspace, sdkUsers: readonly SdkUser[] = [], api?: UnimportedApi): SiteIndex {
  const apart = usersOfOtherCopies(given, sdkUsers);
  const workspace = apart.length > 0 ? given.without(apart) : given;
  const near = scopeOf(workspace, sdkUsers, new Set(apart));
  const scope = api?.widen(near) ?? near;
  // With the dependencies linked, the package's types can reach a file that has no import of it.
  const program = workspace.program(workspace.installed ? scope.scripts : scope.roots);
  const flow = createFlow(workspace, program, scope, api);
  const declarations = program.getSourceFiles().filter(inPackage);
  // A node that names nothing in the declarations is no site.
  const names = wordsOf(declarations);
  const unread = new Map(scope.unread.map((omitted) => [omitted.file, omitted]));

  const readable = memo((path: string): ts.SourceFile[] => {
    const file = unread.has(path) ? undefined : program.getSourceFile(treeRoot + path);
    if (!file && !unread.has(path) && scope.roots.includes(path))
      unread.set(path, { file: path, reason: isComponent(path) ? 'unsupported-syntax' : 'too-deep' });
    if (file && hasSyntaxError(program, file)) unread.set(path, { file: path, reason: 'unsupported-syntax' });
    return file && !unread.has(path) ? [file] : [];
  });

  const loaded = lazy(() => program.getSourceFiles().filter(inTree).map(pathOf).sort().flatMap(readable));
  const entered = api?.start(flow, loaded());
  const found = [...(entered?.sites ?? [])];
  const calls = [...(entered?.calls ?? [])];
  const fileOf = ({ node }: Site | SdkCall): ts.SourceFile => node.getSourceFile();
  const files = new Set([...scope.seeds.flatMap(readable), ...[...found, ...calls].map(fileOf)]);
  for (const file of files) {
    const own = sitesIn(flow, file, names);
    for (const site of own.sites) found.push(site);
    for (const call of own.calls) calls.push(call);
    const reached = [
      ...new Set(own.sites.map(({ node }) => node.getSourceFile())),
      ...filesReachedFrom(flow, file, own.sites, {
        importersOf: (path) => scope.importersOf(path).flatMap(readable),
        isKnown: (other) => files.has(other),
      }),
    ];
    for (const next of reached.flatMap((own) => readable(pathOf(own)))) files.add(next);
  }

  const all = api?.finish(flow, found, files, loaded()) ?? found;
  for (const site of all.slice(found.length)) files.add(fileOf(site));
  const sites = merged(
    doubtingBranches(flow, all).filter((site) => files.has(fileOf(site)) && isWritten(fileOf(site), site.start)),
  );
  const byElement = groupBy(sites, ({ element }) => element);
  const byPlace = groupBy(sites, ({ node, start }) => placeOf(node.getSourceFile(), start));
  const takers = new Map<Element, SdkCall[]>();
  for (const call of calls) for (const element of call.accepted.keys()) append(takers, element, call);
  return {
    flow,
    scope,
    files,
    sites,
    calls,
    unread: sortBy(unread.values(), ({ file }) => file),
    sitesAt: (file, start) => byPlace.get(placeOf(file, start)) ?? [],
    isEnumValue: memo((text: string) => declarations.some((file) => file.text.includes(`'${text}'`))),
    usageOf: memo((element: Element) => {
      const own = byElement.get(element) ?? [];
      return { element, role: roleOf(flow, element, own), sites: own, takers: takers.get(element) ?? [] };
    }),
  };
}

const placeOf = ({ fileName }: ts.SourceFile, start: number): string => `${fileName}:${start}`;

/** Codes from 8000 are about syntax that only TypeScript files may have, such as Flow's types. That parses well. */
const hasSyntaxError = (program: ts.Program, file: ts.SourceFile): boolean =>
  program.getSyntacticDiagnostics(file).some(({ code }) => code < 8000);
