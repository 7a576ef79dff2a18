import { ts } from 'ts-morph';
import { takesName } from '../../../../corpus/model/kinds.js';
import { affected, type Claim } from '../../../../corpus/sites/claim.js';
import { isCast } from '../../../../corpus/sites/syntax.js';
import type { Upgraded } from '../../oracle/upgrade.js';
import { type ReleasePair, rejudged } from './pairs.js';

const isPart = (node: ts.Node): boolean =>
  ts.isObjectLiteralExpression(node) || ts.isObjectLiteralElement(node) || ts.isArrayLiteralExpression(node);

/**
 * A mock may have what keys it likes, unless the compiler holds it to its type. Then it reports the first fault in it,
 * and each removed key waits behind that. Those under another removed key go with it.
 */
export function withCheckedMocks(pairs: readonly ReleasePair[], { diagnostics }: Upgraded): ReleasePair[] {
  const removals = new Set(pairs.filter(({ change, found }) => takesName(change) && found.everywhere));
  const removed = new Set([...removals].flatMap(({ claims }) => claims.flatMap(({ site }) => site?.node.parent ?? [])));

  function isExcess({ reason, site, file }: Claim): boolean {
    const property = site?.node.parent;
    if (reason !== 'mock-or-copy' || !site?.certain || !property || !isPart(property)) return false;
    const whole = ts.findAncestor(property, (node) => !isPart(node.parent) || removed.has(node.parent)) ?? property;
    if (isPart(whole.parent) || isCast(whole.parent)) return false;
    return diagnostics.some(
      (error) =>
        !error.deprecation && error.file === file && whole.parent.pos <= error.start && error.start < whole.end,
    );
  }

  return pairs.map((pair) =>
    removals.has(pair)
      ? { ...pair, claims: pair.claims.map((claim) => (isExcess(claim) ? rejudged(claim, affected) : claim)) }
      : pair,
  );
}
