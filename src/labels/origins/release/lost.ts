import { ts } from 'ts-morph';
import { append, groupBy } from '../../../../corpus/model/canonical.js';
import { takesName } from '../../../../corpus/model/kinds.js';
import { affected, type Claim, claimOn, type Judgement, unknown } from '../../../../corpus/sites/claim.js';
import { contains, isFunction, isInClosingTag, nodeAt } from '../../../../corpus/sites/syntax.js';
import type { SiteIndex } from '../../../sites/site-index.js';
import { indirectCause } from '../../judge/causes.js';
import { callAround } from '../../judge/real-blame.js';
import type { Diagnostic } from '../../oracle/compiler.js';
import { holderOf } from '../../oracle/fates.js';
import { noSuchModule } from '../../oracle/lost-names.js';
import type { Lost, Upgraded } from '../../oracle/upgrade.js';
import { type ReleasePair, rejudged, restIn } from './pairs.js';

/* The names that the new version has lost, where the compiler has no error of its own for them. */

const placeOf = (file: ts.SourceFile, end: number): string => `${file.fileName}:${end}`;
const placeOfNode = (node: ts.Node): string => placeOf(node.getSourceFile(), node.end);

export function claimOnName(index: SiteIndex, node: ts.Node, judgement: Judgement): Claim {
  const [file, start] = [node.getSourceFile(), node.getStart()];
  const [site] = index.sitesAt(file, start);
  if (site) return claimOn(site, judgement);
  const call = holderOf(node) && callAround(index, node);
  return {
    ...judgement,
    file,
    start,
    end: node.end,
    rung: 'resolved',
    evidence: ['symbol'],
    calls: call ? [call.node] : [],
  };
}

/** Makes a site of each name that its owner no longer has, such as a second unknown key or a read under `@ts-ignore`. */
export function withLostNames(index: SiteIndex, pairs: readonly ReleasePair[], compiled: Upgraded): ReleasePair[] {
  const errors = compiled.diagnostics.filter(({ deprecation }) => !deprecation);
  // An error that seems to be for want of a type becomes no site. That is right only for a member that is read.
  const isRead = ({ file, start }: Diagnostic): boolean => {
    const { parent } = nodeAt(file, start);
    return parent !== undefined && (ts.isPropertyAccessExpression(parent) || ts.isBindingElement(parent));
  };
  const reported = new Set(
    errors.filter((own) => !own.wantsType || isRead(own)).map(({ file, end }) => placeOf(file, end)),
  );
  const missing = new Set(
    compiled.lost.flatMap(({ node, fate, through }) => (fate === 'missing' && !through ? node : [])),
  );
  const errorsIn = groupBy(errors, ({ file }) => file);
  const own = [...missing].filter(
    (node) =>
      !reported.has(placeOfNode(node)) && !goesWithItsObject(node, missing, errorsIn.get(node.getSourceFile()) ?? []),
  );
  const unclaimed = new Map(own.map((node) => [placeOfNode(node), node]));
  const places = new Set(unclaimed.keys());

  const confirmed = pairs.map((pair) => ({
    ...pair,
    claims: pair.claims.map((claim) => {
      const place = placeOf(claim.file, claim.end);
      if (!takesName(pair.change) || !claim.site || !places.has(place)) return claim;
      unclaimed.delete(place);
      const isOpen = claim.reason === 'undecided-use' || claim.reason === 'compatible-use';
      return isOpen ? rejudged(claim, affected) : claim;
    }),
  }));
  const { breaking } = restIn(confirmed);
  const added = [...unclaimed.values()].map((node) => claimOnName(index, node, affected));
  return confirmed.map((pair) => (pair === breaking ? { ...pair, claims: [...pair.claims, ...added] } : pair));
}

/** A key is no site of its own where its whole object is in the wrong place: under a broken key, or as an argument. */
function goesWithItsObject(key: ts.Node, missing: ReadonlySet<ts.Node>, errors: readonly Diagnostic[]): boolean {
  const holder = holderOf(key);
  if (!holder) return false;
  const hasError = (node: ts.Node): boolean => errors.some(({ start }) => node.getStart() <= start && start < node.end);
  const isAllMissing = holder.properties.every(({ name }) => !name || missing.has(name));
  const around = ts.findAncestor(
    holder.parent,
    (node) => ts.isObjectLiteralElement(node) || ts.isCallLikeExpression(node) || isFunction(node),
  );
  if (!around || !isAllMissing) return false;
  if (ts.isObjectLiteralElement(around))
    return around.name !== undefined && (missing.has(around.name) || hasError(around.name));
  const others = ts.isCallExpression(around) || ts.isNewExpression(around) ? (around.arguments ?? []) : [];
  return others.some((argument) => !contains(argument, holder) && hasError(argument));
}

/**
 * Adds each use of an import that fails, as a site of the same change. What else has lost its meaning, such as a member
 * of a removed class, follows from a site, unless no type has that member any more. A newly deprecated key is a site of the unclassified deprecation.
 */
export function withUsesOfLost(
  index: SiteIndex,
  pairs: readonly ReleasePair[],
  { lost, diagnostics }: Upgraded,
): ReleasePair[] {
  const owners = new Map<Claim, ReleasePair>();
  for (const pair of pairs.filter(({ change }) => change.severity === 'breaking')) {
    for (const claim of pair.claims) if (claim.verdict === 'affected') owners.set(claim, pair);
  }
  const sites = new Map([...owners.keys()].map((claim) => [placeOf(claim.file, claim.end), claim]));
  const rest = restIn(pairs);
  const added = new Map<ReleasePair, Claim[]>();

  function add(node: ts.Node, judgement: Judgement, cause: Claim | undefined): void {
    const owner = (cause && owners.get(cause)) ?? rest.breaking;
    const claim = {
      ...claimOnName(index, node, judgement),
      follows: judgement.reason === 'follow-on' ? cause : undefined,
    };
    append(added, owner, judgement === affected ? claim : { ...claim, calls: [] });
    if (judgement === affected) owners.set(claim, owner);
  }

  const deprecated = lost.filter(({ fate }) => fate === 'deprecated');
  added.set(
    rest.deprecated,
    deprecated.map(({ node }) => claimOnName(index, node, affected)),
  );

  for (const { node } of lost.filter(({ fate }) => fate === 'stale')) add(node, affected, undefined);

  const open = lost.filter(
    ({ node, fate }) => (fate === 'missing' || fate === 'untyped') && !sites.has(placeOfNode(node)),
  );
  const importOf = ({ through }: Lost): Claim | undefined => through && sites.get(placeOf(through.file, through.end));
  for (const use of open.filter(importOf)) {
    add(use.node, isInClosingTag(use.node) ? unknown('follow-on') : affected, importOf(use));
  }
  const causes = [...owners.keys()];
  // A module that is gone may have moved to another package with all its types.
  const hasLostModule = diagnostics.some(({ code }) => noSuchModule.includes(code));
  const extinct = new Set(hasLostModule ? [] : open.flatMap(({ node, isExtinct }) => (isExtinct ? node : [])));
  const isUnderSite = (key: ts.Node): boolean =>
    ts.findAncestor(holderOf(key), (own) =>
      isFunction(own) ? 'quit' : ts.isPropertyAssignment(own) && sites.has(placeOfNode(own.name)),
    ) !== undefined;
  for (const { node } of open.filter((each) => !importOf(each))) {
    const cause = indirectCause(index.flow, causes, node);
    const isSite = extinct.has(node) && !goesWithItsObject(node, extinct, []) && !isUnderSite(node);
    add(node, isSite ? affected : unknown(cause ? 'follow-on' : 'undecided-use'), cause);
  }
  return pairs.map((pair) => ({ ...pair, claims: [...pair.claims, ...(added.get(pair) ?? [])] }));
}
