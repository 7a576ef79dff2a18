import { ts } from 'ts-morph';
import { groupBy, sortBy } from '../../../../corpus/model/canonical.js';
import type { BlindSpot } from '../../../../corpus/model/manifest.js';
import type { Claim } from '../../../../corpus/sites/claim.js';
import { pathOf, positionAt } from '../../../../corpus/sites/position.js';
import { enclosingFunction, isFunction, nodeAt, walk } from '../../../../corpus/sites/syntax.js';
import type { SiteIndex } from '../../../sites/site-index.js';
import { isTestFile } from '../../../sources/file-kinds.js';
import { parseSpecifier } from '../../../sources/specifier.js';
import { importOf, namesBoundBy, usesOfName } from '../../../typescript/bindings.js';
import { outsideCallbacks } from '../../judge/causes.js';
import { unresolvedUses } from './unresolved.js';

type Lines = ReadonlyMap<string, Iterable<number>>;

/** Where a case's labels say nothing. `rewritten` has the lines that its migration changed. */
export function blindSpotsOf(
  index: SiteIndex,
  files: Iterable<ts.SourceFile>,
  breaks: readonly Claim[],
  rewritten: ReadonlyMap<string, readonly number[]>,
): BlindSpot[] {
  const using = linesOf([
    ...index.sites.map(({ node }) => node),
    ...index.calls.flatMap(({ node }) => outsideCallbacks(node)),
    ...[...index.files].filter((file) => rewritten.has(pathOf(file))).flatMap((file) => importedIn(index, file)),
  ]);
  const functions = new Set(breaks.map(({ file, start }) => enclosingFunction(nodeAt(file, start))));
  const near = linesOf([...functions].filter(isFunction));
  const rewrittenIn = (wanted: typeof using, except?: typeof using): Lines =>
    new Map(
      [...rewritten].map(([file, lines]) => [
        file,
        lines.filter((line) => wanted.get(file)?.has(line) && !except?.get(file)?.has(line)),
      ]),
    );
  const tests = index.scope.roots.filter(isTestFile);
  const elsewhereInTests = new Map(
    tests.map((file) => [
      file,
      (rewritten.get(file) ?? []).filter((line) => !using.get(file)?.has(line) && !near.get(file)?.has(line)),
    ]),
  );
  return [
    ...index.unread.map(({ file }): BlindSpot => ({ file, reason: 'unreadable-file' })),
    ...spotsOn(linesOf(unresolvedUses(index.flow, [...files])), 'unresolved-import'),
    ...spotsOn(rewrittenIn(using), 'rewritten-use'),
    ...spotsOn(rewrittenIn(near, using), 'rewritten-near-break'),
    ...spotsOn(elsewhereInTests, 'rewritten-test'),
  ];
}

/** A file's imports of the packages under test and of those built on them, and each use of what they bind, typed or not. */
function importedIn({ flow: { checker, workspace }, scope }: SiteIndex, file: ts.SourceFile): ts.Node[] {
  const found: ts.Node[] = [];
  walk(file, (node) => {
    const imported = ts.isStringLiteralLike(node) && importOf(node);
    if (!imported) return;
    const isTested = workspace.packages.some(({ name }) => name === parseSpecifier(node.text).name);
    if (!isTested && !scope.isBuiltOnSdk(node.text)) return;
    found.push(imported, ...namesBoundBy(imported).flatMap((name) => usesOfName(checker, name)));
  });
  return found;
}

function linesOf(nodes: readonly ts.Node[]): Map<string, Set<number>> {
  const linesIn = (file: ts.SourceFile, node: ts.Node): number[] => {
    const [first, last] = [positionAt(file, node.getStart()).line, positionAt(file, node.end).line];
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  };
  const byFile = groupBy(nodes, (node) => node.getSourceFile());
  return new Map([...byFile].map(([file, own]) => [pathOf(file), new Set(own.flatMap((node) => linesIn(file, node)))]));
}

function spotsOn(byFile: Lines, reason: BlindSpot['reason']): BlindSpot[] {
  return sortBy(byFile, ([file]) => file).flatMap(([file, own]) => {
    const lines: [number, number][] = [];
    for (const line of sortBy(own, (each) => each)) {
      const last = lines.at(-1);
      if (last?.[1] === line - 1) last[1] = line;
      else lines.push([line, line]);
    }
    return lines.length > 0 ? { file, reason, lines } : [];
  });
}
