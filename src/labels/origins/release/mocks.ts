import { ts } from 'ts-morph';
import { takesName } from '../../../../corpus/model/kinds.js';
import { affected, type Claim } from '../../../../corpus/sites/claim.js';
import { isCall, isCast, isWrapper } from '../../../../corpus/sites/syntax.js';
import { isMisfit } from '../../../typescript/error-codes.js';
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
    const { parent } = whole;
    if (isPart(parent) || ts.findAncestor(parent, (node) => (isWrapper(node) ? isCast(node) : 'quit'))) return false;
    // The error may be on the name of the variable, or on the word `return`.
    const from = isCall(parent) ? whole.pos : parent.pos;
    return diagnostics.some(
      (error) => isMisfit(error) && error.file === file && from <= error.start && error.start < whole.end,
    );
  }

  return pairs.map((pair) =>
    removals.has(pair)
      ? { ...pair, claims: pair.claims.map((claim) => (isExcess(claim) ? rejudged(claim, affected) : claim)) }
      : pair,
  );
}
