import { ts } from 'ts-morph';
import { sortBy } from '../../../corpus/model/canonical.js';
import { nameOf } from '../../../corpus/model/change.js';
import { effectOf, takesName } from '../../../corpus/model/kinds.js';
import { affected, type Claim, claimOnCall, unknown } from '../../../corpus/sites/claim.js';
import type { SdkCall } from '../../../corpus/sites/site.js';
import { contains, isFunction } from '../../../corpus/sites/syntax.js';
import { historyOf } from '../../sites/reads.js';
import type { SiteIndex } from '../../sites/site-index.js';
import { importOf } from '../../typescript/bindings.js';
import { isStrictnessError } from '../../typescript/error-codes.js';
import type { Diagnostic } from '../oracle/compiler.js';
import type { Pair } from '../pair.js';
import { directCause, failedCallBehind, indirectCause } from './causes.js';
import { claimOnError } from './confirm.js';
import type { Blame } from './judge.js';
import { constructOf, valuesMeant, vendorValuesIn } from './meant.js';

/** The pairs that stand for whatever the listed changes miss. */
export interface Rest<P> {
  readonly breaking: P;
  readonly deprecated: P;
}

/** In a real upgrade, every new error is a break or follows from one, whether or not a listed change explains it. */
export function realBlame<P extends Pair>(index: SiteIndex, pairs: readonly P[], rest: Rest<P>): Blame<P> {
  const { flow } = index;
  // No error comes of a change in behavior.
  const suspects = pairs.filter(({ change, claims }) => change.severity !== 'behavior' && claims.length > 0);
  const breaking = pairs.filter(({ change }) => change.severity === 'breaking');

  function asBreak(diagnostic: Diagnostic, known: P | undefined): [P, Claim] {
    const { file, start, end, deprecation, message } = diagnostic;
    const construct = constructOf(diagnostic);
    const call = callAround(index, construct);
    const omitted = call && !deprecation && omittedProperty(breaking, call, message);
    if (omitted) {
      const claim = claimOnCall(call.node, call.literal ? call.rung : 'resolved', affected);
      return [omitted, { ...claim, evidence: [...claim.evidence, 'compiler'] }];
    }
    const [site] = index.sitesAt(file, start);
    const producers = vendorValuesIn(flow, construct)
      .slice(0, 1)
      .flatMap((value) => historyOf(value).calls);
    const calls = [...(call ? [call.node] : []), ...(site?.calls ?? producers)];
    const rung = site?.rung ?? (call?.literal ? call.rung : 'resolved');
    const isIt = (pair: P): boolean =>
      takesName(pair.change)
        ? nameOf(pair.change.element) === file.text.slice(start, end) &&
          pair.usages.some(({ element }) => element === site?.element)
        : effectOf(pair.change) === 'retyped' &&
          pair.claims.length > 0 &&
          valuesMeant(flow, pair, diagnostic).length > 0;
    const pair = known ?? (deprecation ? rest.deprecated : (breaking.find(isIt) ?? rest.breaking));
    return [pair, { ...claimOnError(diagnostic, affected), rung, calls }];
  }

  return {
    pairOf: (diagnostic) => directCause(flow, suspects, diagnostic),
    explain(strays, claimsOf) {
      const owners = new Map<Claim, P>();
      for (const pair of breaking) {
        for (const claim of claimsOf(pair)) if (claim.verdict === 'affected') owners.set(claim, pair);
      }
      // The errors that stand on their own come first, so that the others can follow from them.
      const mayFollow = (own: Diagnostic): number => (own.wantsType ? 2 : Number(isStrictnessError(own)));
      const inOrder = sortBy(strays, ({ diagnostic }) => mayFollow(diagnostic));
      return inOrder.map(({ diagnostic, pair: known }): [P, Claim] => {
        const follows = diagnostic.wantsType
          ? indirectCause(flow, [...owners.keys()], constructOf(diagnostic))
          : failedCallBehind(flow, [...owners.keys()], diagnostic);
        const owner = follows && owners.get(follows);
        if (owner) return [owner, { ...claimOnError(diagnostic, unknown('follow-on')), follows }];
        if (diagnostic.doubtful || (diagnostic.inferred && !known && !usesPackage(index, constructOf(diagnostic))))
          return [rest.breaking, claimOnError(diagnostic, unknown('unexplained-diagnostic'))];
        const [pair, claim] = asBreak(diagnostic, known);
        if (!diagnostic.deprecation) owners.set(claim, pair);
        return [pair, claim];
      });
    },
  };
}

const usesPackage = (index: SiteIndex, node: ts.Node): boolean =>
  index.sitesAt(node.getSourceFile(), node.getStart()).length > 0 ||
  vendorValuesIn(index.flow, node).length > 0 ||
  callAround(index, node) !== undefined ||
  importOf(node) !== undefined;

/** The call of the package that a node is part of. The body of a callback is no part of it. */
export function callAround({ calls }: SiteIndex, node: ts.Node): SdkCall | undefined {
  const body = ts.findAncestor(node, (own) => own.parent && isFunction(own.parent) && own.parent.body === own);
  const around = calls.filter((call) => contains(call.node, node) && (!body || contains(body, call.node)));
  return sortBy(around, (call) => call.node.end - call.node.pos)[0];
}

/** A property that is new and required has no sites. The compiler names it, and its type, at the call that omits it. */
function omittedProperty<P extends Pair>(pairs: readonly P[], { operation }: SdkCall, message: string): P | undefined {
  const missing = /Property '([^']+)' is missing|missing the following properties from type '.*': (.*)/.exec(message);
  const names = (missing?.[1] ?? missing?.[2] ?? '').split(', ');
  return pairs.find(({ change }) => {
    const { element } = change;
    if (effectOf(change) !== 'required' || !names.includes(nameOf(element))) return false;
    const owner = nameOf(element.slice(0, element.lastIndexOf('.')));
    return message.includes(`type '${owner}'`) || element.startsWith(`${operation.path}.`);
  });
}
