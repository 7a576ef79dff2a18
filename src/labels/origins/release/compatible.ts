import { ts } from 'ts-morph';
import { effectOf, takesName } from '../../../../corpus/model/kinds.js';
import { type Claim, unaffected, unknown } from '../../../../corpus/sites/claim.js';
import type { CallNode } from '../../../../corpus/sites/site.js';
import { argumentsIn } from '../../../../corpus/sites/syntax.js';
import type { SiteIndex } from '../../../sites/site-index.js';
import type { Upgraded } from '../../oracle/upgrade.js';
import { leftToCompiler, type ReleasePair, rejudged } from './pairs.js';

/** A name that the new version still declares where the code uses it was not taken from that use. */
export function withoutSurvivors(pair: ReleasePair, { fates, diagnostics }: Upgraded): ReleasePair {
  if (!takesName(pair.change) || pair.found.stated) return pair;
  const claims = pair.claims.map((claim): Claim => {
    const { site, file, end } = claim;
    if (!site || site.form === 'expansion' || claim.reason === 'mock-or-copy') return claim;
    // A prop of another library's component may share its name with one of the package's that it passes on.
    if (fates.get(site.node) === 'linked' && site.form === 'key') return leftToCompiler(claim);
    // The error is on the whole object, and its keys may be right in another place.
    if (fates.get(site.node) === 'misplaced') return rejudged(claim, unknown('follow-on'));
    // Its value has only lost its type, and the type that takes the old one's place may have this member.
    if (pair.isOrphan && site.form !== 'key' && site.evidence === 'symbol' && fates.get(site.node) === 'untyped')
      return rejudged(claim, unknown('follow-on'));
    if (fates.get(site.node) !== 'tested') return claim;
    const isMarked = diagnostics.some((own) => own.file === file && own.end === end && !own.deprecation);
    return isMarked || site.evidence !== 'symbol'
      ? leftToCompiler(claim)
      : rejudged(claim, unaffected('compatible-use'));
  });
  return { ...pair, claims };
}

/** A call of a function whose signature changed is compatible if the compiler saw all of it, and had nothing to say. */
export function settled(
  { flow }: SiteIndex,
  { change, found }: Pick<ReleasePair, 'change' | 'found'>,
  claim: Claim,
  { diagnostics }: Upgraded,
): Claim {
  const { site, file } = claim;
  if (found.stated) return claim;
  const [call] = claim.calls;
  // One overload may require what another does without, and the compiler reports a call that fits none.
  if (effectOf(change) === 'required' && call && !claim.evidence.includes('compiler'))
    return isChecked(flow.checker, call) ? leftToCompiler(claim) : claim;
  if (claim.reason !== 'undecided-use' || !site) return claim;
  // Naming a type that still exists breaks nothing. Using its values may.
  if (effectOf(change) === 'retyped' && site.form === 'reference') return rejudged(claim, unaffected('compatible-use'));
  if (change.kind !== 'signature-changed') return claim;
  if (site.form !== 'call' || site.evidence !== 'symbol' || !call) return claim;
  const isMarked = diagnostics.some(
    (own) => own.file === file && !own.deprecation && claim.start <= own.start && own.start < call.end,
  );
  return isChecked(flow.checker, call) && !isMarked ? rejudged(claim, unaffected('compatible-use')) : claim;
}

/** Whether the compiler would report a call that doesn't fit. */
function isChecked(checker: ts.TypeChecker, call: CallNode): boolean {
  const { text } = call.getSourceFile();
  const lineStart = (offset: number): number => text.lastIndexOf('\n', offset - 1);
  const above = text.slice(Math.max(0, lineStart(lineStart(call.getStart()))), call.end);
  const isSilenced = /@ts-(ignore|expect-error)/.test(above) || text.includes('@ts-nocheck');
  return !isSilenced && checker.getResolvedSignature(call)?.declaration !== undefined && !hidesArgument(checker, call);
}

/** An `any` fits every overload. It hides nothing where the function took anything, or a leading id. */
function hidesArgument(checker: ts.TypeChecker, call: CallNode): boolean {
  return argumentsIn(call).some((argument, position) => {
    if (ts.isSpreadElement(argument)) return true;
    if (!(checker.getTypeAtLocation(argument).flags & ts.TypeFlags.Any)) return false;
    const open = ts.TypeFlags.Any | ts.TypeFlags.Unknown | (position === 0 ? ts.TypeFlags.String : 0);
    return !((checker.getContextualType(argument)?.flags ?? 0) & open);
  });
}
