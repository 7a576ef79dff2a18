import { ts } from 'ts-morph';
import { append } from '../../../../corpus/model/canonical.js';
import type { Package } from '../../../../corpus/model/tree.js';
import { type Claim, unknown } from '../../../../corpus/sites/claim.js';
import type { SiteIndex } from '../../../sites/site-index.js';
import { claimOnError } from '../../judge/confirm.js';
import { judge } from '../../judge/judge.js';
import { constructOf, vendorValuesIn } from '../../judge/meant.js';
import { realBlame } from '../../judge/real-blame.js';
import type { Diagnostic } from '../../oracle/compiler.js';
import type { Upgraded } from '../../oracle/upgrade.js';
import { anchorLines, lineOf } from '../../to-labels.js';
import { withAnchors } from './anchors.js';
import { settled, withoutSurvivors } from './compatible.js';
import { withFollowOns } from './follow-ons.js';
import { withGoneFiles } from './gone-files.js';
import { withLostNames, withUsesOfLost } from './lost.js';
import { withCheckedMocks } from './mocks.js';
import { withOrphanedKeys } from './orphaned-keys.js';
import { type ReleasePair, rejudged, restIn } from './pairs.js';
import { withUnawaited } from './unawaited.js';

/** Holds the claims of all of a release's changes against what the compiler makes of the new version. */
export function judgeRelease(
  index: SiteIndex,
  claimed: readonly ReleasePair[],
  compiled: Upgraded,
  after: readonly Package[],
): ReleasePair[] {
  const diagnostics = compiled.diagnostics.map(atLastName);
  const errors = new Map(diagnostics.flatMap((own) => (own.deprecation ? [] : [[lineOf(own), own]])));
  const live = withLostNames(
    index,
    claimed.map((pair) => withoutSurvivors(pair, compiled)),
    compiled,
  );
  const rest = restIn(live);
  const judged = judge(index.flow, live, diagnostics, realBlame(index, live, rest)).map((pair) => {
    const kept = pair.claims.map((claim) => settled(index, pair, claim, compiled));
    const hidden = pair.change === rest.breaking.change ? behindOldErrors(index, compiled) : [];
    return { ...pair, claims: [...kept, ...movedErrors(kept, errors), ...hidden] };
  });
  const named = withUsesOfLost(index, withUnawaited(index, withCheckedMocks(judged, compiled), compiled), compiled);
  const all = withGoneFiles(index, named, after);
  return withAnchors(index, withOrphanedKeys(index, oneChangeASpan(withFollowOns(index, all, compiled))), compiled);
}

/** An error about `A.B.C` is about `C`, and so is the deprecation of `A.B.C<D>`. */
function atLastName(diagnostic: Diagnostic): Diagnostic {
  const node = constructOf(diagnostic);
  const name = ts.isTypeReferenceNode(node) ? node.typeName : node;
  const last = ts.isQualifiedName(name) ? name.right : name;
  const isAboutName = ts.isQualifiedName(name) && name.end === diagnostic.end;
  return isAboutName || (diagnostic.deprecation && name !== node)
    ? { ...diagnostic, start: last.getStart(), end: last.end }
    : diagnostic;
}

/** An overload moves an error from a key to its call. That line is listed too, so that every error is accounted for. */
function movedErrors(claims: readonly Claim[], errors: ReadonlyMap<string, Diagnostic>): Claim[] {
  const confirmed = claims.filter(
    (claim) => isAffected(claim) && claim.evidence.includes('compiler') && !errors.has(lineOf(claim)),
  );
  return confirmed.flatMap((follows) =>
    anchorLines(follows).flatMap((line): Claim[] => {
      const error = errors.get(line);
      return error ? [{ ...claimOnError(error, unknown('follow-on')), rung: follows.rung, follows }] : [];
    }),
  );
}

/** Where a use of the package was an error before, the compiler can't say whether the upgrade breaks it too. */
function behindOldErrors({ flow, files }: SiteIndex, { standing }: Upgraded): Claim[] {
  return standing
    .filter((error) => files.has(error.file) && vendorValuesIn(flow, constructOf(error)).length > 0)
    .map((error) => ({ ...claimOnError(error, unknown('undecided-use')), evidence: [] }));
}

const isAffected = ({ verdict }: Claim): boolean => verdict === 'affected';

/**
 * A read from a union may lose its property in several members. It is still one site, which one repair mends. And an
 * unclassified break on a line that a listed change explains joins that change's label.
 */
function oneChangeASpan(pairs: readonly ReleasePair[]): ReleasePair[] {
  const owners = new Map<string, ReleasePair>();
  const claims = new Map<ReleasePair, Claim[]>();
  for (const pair of pairs) {
    for (const claim of pair.claims) {
      const line = `${pair.change.severity} ${lineOf(claim)}`;
      const places = isAffected(claim) ? [line, `${line} ${claim.start}`] : [];
      for (const place of places) if (!owners.has(place)) owners.set(place, pair);
      const [ofLine = pair, ofSpan = pair] = places.map((place) => owners.get(place));
      if (pair.change.kind === 'unclassified' && !pair.found.stated) append(claims, ofLine, claim);
      else
        append(claims, pair, ofSpan === pair || pair.found.stated ? claim : rejudged(claim, unknown('duplicate-pair')));
    }
  }
  return pairs.map((pair) => ({ ...pair, claims: claims.get(pair) ?? [] }));
}
