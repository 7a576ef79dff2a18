import { ts } from 'ts-morph';
import { type Change, nameOf, withChangeId } from '../../../../corpus/model/change.js';
import { isAboutRequest } from '../../../../corpus/model/kinds.js';
import type { Severity } from '../../../../corpus/model/vocabulary.js';
import { affected, type Claim, type Judgement, unknown } from '../../../../corpus/sites/claim.js';
import { claimsUnder } from '../../../../corpus/sites/claim-rules.js';
import type { Element, Site, Usage } from '../../../../corpus/sites/site.js';
import { nameText, nodeAt } from '../../../../corpus/sites/syntax.js';
import type { ReleaseChange } from '../../../api/changes/release-change.js';
import type { SiteIndex } from '../../../sites/site-index.js';
import type { Rest } from '../../judge/real-blame.js';
import type { Pair } from '../../pair.js';
import { commonJsClaims, commonJsLoads } from './commonjs.js';
import { claimsIn } from './module-claims.js';
import { redeclaredReads } from './redeclared.js';

export interface ReleasePair extends Pair {
  readonly found: ReleaseChange;
  /** It is about a member of a type that is gone, or can no longer be named. */
  readonly isOrphan?: boolean;
}

/** Stands for what a release altered and no listed change names. Every case has it, so it gives no label away. */
export function restOf(packageName: string, severity: Severity = 'breaking'): Change {
  return withChangeId({ kind: 'unclassified', element: packageName, severity, note: 'anything else in this release' });
}

/** The changes that come last in every release. */
export function restChanges(packageName: string): ReleaseChange[] {
  return (['deprecated', 'breaking'] as const).map((severity) => ({
    change: restOf(packageName, severity),
    declarations: [],
    everywhere: false,
  }));
}

export function restIn(pairs: readonly ReleasePair[]): Rest<ReleasePair> {
  const [deprecated, breaking] = pairs.slice(-2);
  if (!deprecated || !breaking) throw new RangeError('a release lacks its unclassified changes');
  return { deprecated, breaking };
}

/** Real changes with the claims that symbols and flow support, before the compiler has seen the new version. */
export function pairsOf(index: SiteIndex, changes: readonly ReleaseChange[]): ReleasePair[] {
  const pairs = changes.map((found) => pairOf(index, found));
  const removals = pairs.filter(({ change, found }) => change.kind === 'export-removed' && !found.commonJsOnly);
  const goneNames = new Set(removals.map(({ change }) => change.element));
  const gone = new Set(removals.flatMap(({ usages }) => usages.map(({ element }) => element)));

  // A type that is gone was compared with what took its place in calls. Code that only names it may move to another.
  const isSure = ({ site }: Claim): boolean =>
    !!site?.calls.length && ![...site.via].some((element) => gone.has(element));
  const unnamed = new Set(removals.flatMap(({ change }) => change.names ?? []));
  return pairs.map((pair) => {
    if (pair.found.stated || pair.change.kind === 'export-removed') return pair;
    const owner = ownerOf(pair.change);
    if (!goneNames.has(owner)) return { ...pair, isOrphan: unnamed.has(owner) };
    const claims = pair.claims.map((claim) => (isSure(claim) ? claim : leftToCompiler(claim)));
    return { ...pair, isOrphan: true, claims };
  });
}

const ownerOf = ({ element }: Change): string => element.slice(0, Math.max(0, element.lastIndexOf('.')));

function pairOf(index: SiteIndex, found: ReleaseChange): ReleasePair {
  const { change, everywhere } = found;
  if (found.commonJsOnly)
    return {
      found,
      change,
      usages: [],
      claims: (found.isEntry ? commonJsLoads : commonJsClaims)(index, change.element),
    };
  const usages = elementsOf(index, found).map((element): Usage => {
    const usage = index.usageOf(element);
    // Naming an element in an import or a type doesn't depend on how it behaves.
    const isUse = ({ form }: Site): boolean => form !== 'reference' || change.severity !== 'behavior';
    const sites = usage.sites.filter((site) => isUse(site) && isUnderItsName(index, found, site));
    return { ...usage, sites, role: isAboutRequest(change) ? 'request' : usage.role };
  });
  const claims = usages.flatMap((usage) => [
    ...claimsUnder(usage, change),
    ...(change.kind === 'response-property-removed' ? redeclaredReads(index, usage.element) : []),
  ]);
  const loads = found.isEntry ? (change.modules ?? [change.element]).flatMap((own) => importsOf(index, own)) : [];
  return {
    found,
    change,
    usages,
    claims: [
      ...claims.map((claim) => (everywhere && !isFromCompanion(index, claim) ? claim : leftToCompiler(claim))),
      ...loads,
    ],
  };
}

/** A name that the SDK stops passing on may still be had from the package that declares it. */
function isFromCompanion({ flow }: SiteIndex, { site }: Claim): boolean {
  const specifier = site && flow.checker.getSymbolAtLocation(site.node)?.declarations?.find(ts.isImportSpecifier);
  const from = specifier?.parent.parent.parent.moduleSpecifier.getText().slice(1, -1);
  return flow.workspace.packages.slice(1).some(({ name }) => name === from);
}

/** Each place that loads an entry point which is gone, such as `ai/react`. */
function importsOf({ files }: SiteIndex, specifier: string): Claim[] {
  const naming = [...files].filter(({ text }) => text.includes(specifier));
  return claimsIn(naming, (node) => {
    if (!ts.isStringLiteralLike(node) || node.text !== specifier) return undefined;
    const { parent } = node;
    const isLoad = ts.isCallExpression(parent) && /^(require|import)$/.test(parent.expression.getText());
    return isLoad || ts.isImportDeclaration(parent) || ts.isExportDeclaration(parent) ? affected : undefined;
  });
}

export const rejudged = ({ verdict: _verdict, reason: _reason, ...rest }: Claim, judgement: Judgement): Claim => ({
  ...rest,
  ...judgement,
});

export const leftToCompiler = (claim: Claim): Claim =>
  claim.verdict === 'affected' ? rejudged(claim, unknown('undecided-use')) : claim;

export function elementsOf({ flow }: SiteIndex, { declarations }: ReleaseChange): Element[] {
  const elements = declarations.flatMap(({ file, start }) => {
    const source = flow.program.getSourceFile(file);
    return (source && flow.elements.of(flow.checker.getSymbolAtLocation(nodeAt(source, start)))) ?? [];
  });
  return [...new Set(elements)];
}

/** One declaration may be exported under several names, of which a release takes away or deprecates only one. */
function isUnderItsName(
  { flow }: SiteIndex,
  { change, stated }: ReleaseChange,
  { element, node, exportName }: Site,
): boolean {
  if (element.symbol.flags & (ts.SymbolFlags.ClassMember | ts.SymbolFlags.EnumMember)) {
    // A named import is an export, even where the default export has a static member of that name.
    const isImported = flow.checker.getSymbolAtLocation(node)?.declarations?.some(ts.isImportSpecifier);
    return (
      !isImported ||
      flow.elements.of(flow.checker.getSymbolAtLocation(node)) === element ||
      ts.isShorthandPropertyAssignment(node.parent)
    );
  }
  if (stated || !['export-removed', 'element-deprecated'].includes(change.kind)) return true;
  return (change.names ?? [change.element]).some((name) => nameOf(name) === (exportName ?? nameText(node)));
}
