import { ts } from 'ts-morph';
import { groupBy } from '../../../../corpus/model/canonical.js';
import { takesName } from '../../../../corpus/model/kinds.js';
import { type Claim, unknown } from '../../../../corpus/sites/claim.js';
import { isCast, isFunction } from '../../../../corpus/sites/syntax.js';
import type { SiteIndex } from '../../../sites/site-index.js';
import { isMissingMember, isStrictnessError } from '../../../typescript/error-codes.js';
import { type Diagnostic, errorsByFile } from '../../oracle/compiler.js';
import { callOf } from '../../oracle/fates.js';
import { testedBy } from '../../oracle/stale.js';
import type { Lost, Upgraded } from '../../oracle/upgrade.js';
import { type ReleasePair, rejudged } from './pairs.js';
import { subjectOf, valueAt, variableAt, variableFor } from './subjects.js';

/** An `override` with nothing to override. */
const noSuchBaseMember = [4112, 4113, 4117];

/**
 * Some sites leave a value with a wrong type, and not without one: a call that is no longer awaited, a test that no longer
 * guards, a base class or a type that is gone, and a prop that a component's type no longer has. The errors on that value go when the site is mended, so they only follow.
 */
export function withFollowOns(
  { flow: { checker } }: SiteIndex,
  pairs: readonly ReleasePair[],
  { diagnostics, lost }: Upgraded,
): ReleasePair[] {
  const breaks = pairs.filter(({ change }) => change.severity === 'breaking').flatMap(({ claims }) => claims);
  const sitesIn = groupBy(
    breaks.filter(({ verdict }) => verdict === 'affected'),
    ({ file }) => file,
  );
  const siteWithin = (node: ts.Node | undefined): Claim | undefined =>
    node && sitesIn.get(node.getSourceFile())?.find(({ start }) => node.getStart() <= start && start < node.end);
  const lostAs = (wanted: Lost['fate']): ts.Node[] => lost.flatMap(({ node, fate }) => (fate === wanted ? node : []));
  const promises = new Map(lostAs('promised').map((name) => [variableFor(checker, callOf(name)), name]));
  const guards = new Map(lostAs('stale').map((absence) => [variableAt(checker, testedBy(absence.parent)), absence]));

  function causeOf(error: Diagnostic): Claim | undefined {
    const [misused, subject] = [valueAt(error), subjectOf(error)];
    if (!misused || !subject) return undefined;
    const isOnSelf =
      subject.parent === misused && [ts.SyntaxKind.ThisKeyword, ts.SyntaxKind.SuperKeyword].includes(subject.kind);
    if (isOnSelf ? isMissingMember(error) : noSuchBaseMember.includes(error.code)) {
      const clauses = ts.findAncestor(subject, ts.isClassLike)?.heritageClauses;
      return siteWithin(clauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0]?.expression);
    }
    const variable = variableAt(checker, subject);
    if (!variable) return undefined;
    const value = ts.isVariableDeclaration(variable) ? variable.initializer : undefined;
    const taken = value && isFunction(value) ? siteWithin(value.parameters[0]?.name) : undefined;
    return (
      siteWithin(promises.get(variable)) ??
      (isStrictnessError(error) && misused === subject ? siteWithin(guards.get(variable)) : undefined) ??
      siteWithin(value && isCast(value) ? value.type : undefined) ??
      (taken && error.message.includes(`'${taken.file.text.slice(taken.start, taken.end)}'`) ? taken : undefined)
    );
  }

  const errorsIn = errorsByFile(diagnostics);
  const causes = new Map<Claim | undefined, Claim>();
  for (const { change, claims } of pairs) {
    for (const claim of change.severity === 'breaking' && !takesName(change) ? claims : []) {
      const error =
        claim.verdict === 'affected' && errorsIn.get(claim.file)?.find(({ start }) => start === claim.start);
      const cause = error && causeOf(error);
      if (cause && cause !== claim) causes.set(claim, cause);
    }
  }
  return pairs.map((pair) => ({
    ...pair,
    claims: pair.claims.map((claim) => {
      const follows = causes.get(claim);
      if (follows) return { ...rejudged(claim, unknown('follow-on')), calls: [], follows };
      return causes.has(claim.follows) ? { ...claim, follows: causes.get(claim.follows) } : claim;
    }),
  }));
}
