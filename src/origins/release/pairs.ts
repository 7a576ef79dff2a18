import { ts } from 'ts-morph';
import { nameOf } from '../../../corpus/model/change.js';
import { type Claim, type Judgement, unknown } from '../../../corpus/sites/claim.js';
import type { Element, Site, Usage } from '../../../corpus/sites/site.js';
import { nameText, nodeAt } from '../../../corpus/sites/syntax.js';
import { everyUse, omissions, undecidedUses, unguardedUses, usesOfValue } from '../../../mutators/contract/claims.js';
import type { ReleaseChange } from '../../changes/release-change.js';
import { isAboutRequest, type Pair, takesName } from '../../labels/pair.js';
import type { SiteIndex } from '../../sites/site-index.js';

export interface ReleasePair extends Pair {
  readonly found: ReleaseChange;
}

/** A real change with the claims that symbols and flow support, before the compiler has seen the new version. */
export function pairOf(index: SiteIndex, found: ReleaseChange): ReleasePair {
  const { change, everywhere } = found;
  const usages = elementsOf(index, found).map((element): Usage => {
    const usage = index.usageOf(element);
    const sites = usage.sites.filter((site) => isUnderItsName(index, found, site));
    return { ...usage, sites, role: isAboutRequest(change) ? 'request' : usage.role };
  });
  const claims = usages.flatMap((usage) => claimsOf(found, usage));
  return { found, change, usages, claims: everywhere ? claims : claims.map(leftToCompiler) };
}

export const rejudged = ({ verdict: _verdict, reason: _reason, ...rest }: Claim, judgement: Judgement): Claim => ({
  ...rest,
  ...judgement,
});

export const leftToCompiler = (claim: Claim): Claim =>
  claim.verdict === 'affected' ? rejudged(claim, unknown('undecided-use')) : claim;

function elementsOf({ flow }: SiteIndex, { declarations }: ReleaseChange): Element[] {
  const elements = declarations.flatMap(({ file, start }) => {
    const source = flow.program.getSourceFile(file);
    return (source && flow.elements.of(flow.checker.getSymbolAtLocation(nodeAt(source, start)))) ?? [];
  });
  return [...new Set(elements)];
}

/** One declaration may be exported under several names, of which a release takes away or deprecates only one. */
function isUnderItsName({ flow }: SiteIndex, { change, stated }: ReleaseChange, { element, node }: Site): boolean {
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
  const names = change.element.endsWith('*') ? (change.note ?? '').split(/[:,] /) : [change.element];
  return names.some((name) => nameOf(name) === nameText(node));
}

function claimsOf({ change }: ReleaseChange, usage: Usage): Claim[] {
  const { kind, value } = change;
  if (takesName(change) || kind === 'element-deprecated') return everyUse(usage);
  if (kind === 'behavior-changed') return value === undefined ? everyUse(usage) : usesOfValue(usage, { value });
  if (kind.endsWith('enum-value-removed')) return usesOfValue(usage, { value });
  if (kind === 'request-property-became-required') return omissions(usage);
  return kind.startsWith('response-property-became-') ? unguardedUses(usage) : undecidedUses(usage);
}
