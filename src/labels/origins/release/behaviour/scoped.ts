import type { ts } from 'ts-morph';
import { append } from '../../../../../corpus/model/canonical.js';
import { severities } from '../../../../../corpus/model/vocabulary.js';
import {
  affected,
  type Claim,
  claimOn,
  type Judgement,
  unaffected,
  unknown,
} from '../../../../../corpus/sites/claim.js';
import { isImitation } from '../../../../../corpus/sites/claim-rules.js';
import type { Site, Usage } from '../../../../../corpus/sites/site.js';
import { contains, isAccess, isInClosingTag } from '../../../../../corpus/sites/syntax.js';
import type { ReleaseChange } from '../../../../api/changes/release-change.js';
import type { Flow } from '../../../../sites/flow/flow.js';
import type { SiteIndex } from '../../../../sites/site-index.js';
import { lineOf } from '../../../to-labels.js';
import { elementsOf, type ReleasePair, rejudged } from '../pairs.js';
import { meets, type Outcome, type Tested } from './conditions.js';
import { type Found, followers } from './conventions.js';
import { projectsIn } from './projects.js';
import { type Answer, agreed } from './values.js';

/**
 * Adds the changes that a guide limits by a condition or a convention. The compiler has no say in them, so they join
 * the pairs that it has judged. `files` are all the readable scripts, by path.
 */
export function withScoped(
  index: SiteIndex,
  files: ReadonlyMap<string, ts.SourceFile>,
  changes: readonly ReleaseChange[],
  judged: readonly ReleasePair[],
): ReleasePair[] {
  const projects = projectsIn(index.flow);
  const scoped = changes.flatMap((found): ReleasePair[] => {
    const { change, scope } = found;
    if (!scope) return [];
    const usages = elementsOf(index, found).map(index.usageOf);
    const test: Test = (tested) => meets(index.flow, projects, scope, tested);
    const claims = [
      ...usages.flatMap((usage) =>
        usage.sites
          .filter(isUse)
          .flatMap((site) =>
            isMock(index.flow, usage, site) ? claimOn(site, unknown('mock-or-copy')) : claimsOnSite(test, site),
          ),
      ),
      ...(scope.in ? followers(index.flow, projects, files, scope.in) : []).flatMap((own) => claimsOnFound(test, own)),
    ];
    return [{ found, change, usages, claims }];
  });
  return oneBreakALine(scoped, judged);
}

const isUse = ({ form, node }: Site): boolean => ['call', 'key', 'read'].includes(form) && !isInClosingTag(node);

/** An assignment to one of the package's objects is a use, unless the source made that object itself. */
function isMock(flow: Flow, usage: Usage, site: Site): boolean {
  const { parent } = site.node;
  if (site.form !== 'key' || !isAccess(parent)) return isImitation(usage, site);
  return usage.role !== 'request' && flow.valuesOf(parent.expression).some(({ kind }) => kind === 'object');
}

type Test = (tested: Tested) => Outcome;

const judgementOf = (holds: Answer): Judgement =>
  holds === false ? unaffected('compatible-use') : holds ? affected : unknown('undecided-use');

function claimsOnSite(test: Test, site: Site): Claim[] {
  const value = site.form === 'key' ? site.node.parent : undefined;
  const calls = site.calls.length > 0 ? site.calls : [undefined];
  const outcomes = calls.map((call) => test({ node: site.node, call, value }));
  const holds = agreed(outcomes.map((outcome) => outcome.holds));
  const claim = claimOn(site, judgementOf(holds && (site.certain || undefined)));
  // The argument is what a repair edits. The call's own lines stay anchors.
  const [call, at] = [site.calls[0], outcomes[0]?.at];
  const isInCall = holds && site.form === 'call' && call && at && contains('tagName' in call ? call.parent : call, at);
  const placed = isInCall ? { ...claim, start: at.getStart(), end: at.end } : claim;
  const elsewhere = outcomes.flatMap(({ texts = [] }) => texts).filter((text) => text !== at);
  return [placed, ...followersOf(placed, elsewhere).filter((own) => lineOf(own) !== lineOf(placed))];
}

function claimAt(node: ts.Node, judgement: Judgement): Claim {
  const place = { file: node.getSourceFile(), start: node.getStart(), end: node.end };
  return { ...judgement, ...place, rung: 'static', evidence: ['flow'], calls: [] };
}

/** Other places where a tool may fairly point for the same break. */
function followersOf(claim: Claim, nodes: readonly ts.Node[]): Claim[] {
  if (claim.verdict === 'unaffected') return [];
  return [...new Set(nodes)].map((node) =>
    claim.verdict === 'affected'
      ? { ...claimAt(node, unknown('follow-on')), follows: claim }
      : claimAt(node, unknown('undecided-use')),
  );
}

function claimsOnFound(test: Test, found: Found): Claim[] {
  const met = test(found).holds;
  const own = claimAt(found.node, judgementOf(met === false ? met : found.holds && met));
  const { offset = 0, related = [], call } = found;
  const anchors = own.verdict === 'affected' ? [...related, ...(call ? [call] : [])] : [];
  const claim = { ...own, start: own.start + offset, anchors };
  return [claim, ...followersOf(claim, related)];
}

const rankOf = ({ change }: ReleasePair): number => severities.indexOf(change.severity);
const isRest = ({ change, found }: ReleasePair): boolean => change.kind === 'unclassified' && !found.stated;

/** One finding answers for a line. A guide's change yields to any as severe, and names an error that no other does. */
function oneBreakALine(scoped: readonly ReleasePair[], judged: readonly ReleasePair[]): ReleasePair[] {
  const affectedIn = ({ claims }: ReleasePair): Claim[] => claims.filter(({ verdict }) => verdict === 'affected');
  const owners = new Map<string, ReleasePair[]>();
  for (const pair of judged) for (const claim of affectedIn(pair)) append(owners, lineOf(claim), pair);

  const claims = new Map<ReleasePair, Claim[]>();
  for (const pair of scoped) {
    for (const claim of pair.claims) {
      const rivals = claim.verdict === 'affected' ? (owners.get(lineOf(claim)) ?? []) : [];
      const yields = rivals.some((own) => own !== pair && rankOf(own) + Number(isRest(own)) <= rankOf(pair));
      append(claims, pair, yields ? rejudged(claim, unknown('duplicate-pair')) : claim);
      if (claim.verdict === 'affected' && !yields) append(owners, lineOf(claim), pair);
    }
  }
  for (const pair of judged) {
    for (const claim of pair.claims) {
      const rivals = isRest(pair) && claim.verdict === 'affected' ? owners.get(lineOf(claim)) : undefined;
      append(claims, rivals?.find((own) => own.found.scope && rankOf(own) === rankOf(pair)) ?? pair, claim);
    }
  }
  return [...scoped, ...judged].map((pair) => ({ ...pair, claims: claims.get(pair) ?? [] }));
}
