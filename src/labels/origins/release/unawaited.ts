import { ts } from 'ts-morph';
import { append } from '../../../../corpus/model/canonical.js';
import { affected, type Claim, unknown } from '../../../../corpus/sites/claim.js';
import { wrapped } from '../../../../corpus/sites/syntax.js';
import { directUse } from '../../../../corpus/sites/uses.js';
import type { SiteIndex } from '../../../sites/site-index.js';
import { callOf } from '../../oracle/fates.js';
import type { Upgraded } from '../../oracle/upgrade.js';
import { claimOnName } from './lost.js';
import { type ReleasePair, restIn } from './pairs.js';
import { subjectOf, variableAt, variableFor } from './subjects.js';

/** Adds each call that now gives a promise and is not awaited. It is a site where the promise is taken for its value. */
export function withUnawaited(
  index: SiteIndex,
  pairs: readonly ReleasePair[],
  { lost, diagnostics }: Upgraded,
): ReleasePair[] {
  const { checker } = index.flow;
  const misused = new Set(
    diagnostics.flatMap((own) => (!own.deprecation && variableAt(checker, subjectOf(own))) || []),
  );
  const retyped = pairs.filter(({ change }) => change.kind === 'signature-changed');
  const added = new Map<ReleasePair, Claim[]>();
  for (const { node } of lost.filter(({ fate }) => fate === 'promised')) {
    const call = callOf(node);
    const owner = retyped.find(({ claims }) => claims.some(({ site }) => site?.node === node));
    const variable = variableFor(checker, call);
    const isBroken = (variable && misused.has(variable)) || (call && needsValue(checker, call));
    const isDropped = call !== undefined && ts.isExpressionStatement(call.parent);
    const judgement = isBroken ? affected : unknown(isDropped ? 'unawaited' : 'undecided-use');
    append(added, owner ?? restIn(pairs).breaking, claimOnName(index, node, judgement));
  }
  // First, since they say more than a claim that the call is merely undecided.
  return pairs.map((pair) => ({ ...pair, claims: [...(added.get(pair) ?? []), ...pair.claims] }));
}

/** What takes anything, as `JSON.stringify` does, takes a promise with no error. */
function needsValue(checker: ts.TypeChecker, call: ts.CallExpression): boolean {
  const { parent } = wrapped(call);
  if (!ts.isCallExpression(parent)) return directUse(call) !== 'other';
  const position = Array.from<ts.Node>(parent.arguments).indexOf(wrapped(call));
  const parameter = checker.getResolvedSignature(parent)?.declaration?.parameters[position];
  const kind = parameter && ts.isParameter(parameter) ? parameter.type?.kind : undefined;
  return kind === ts.SyntaxKind.AnyKeyword || kind === ts.SyntaxKind.UnknownKeyword;
}
