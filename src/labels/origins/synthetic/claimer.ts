import { weakMemo } from '../../../../corpus/model/memo.js';
import type { SiteIndex } from '../../../sites/site-index.js';
import { lookalikeFinder } from '../../lookalikes/lookalikes.js';
import type { Pair } from '../../pair.js';
import { withCompatibleMocks } from './compatible-mocks.js';

/** Gives a pair all the claims that can be made before the compiler is asked. */
export type Claimer = (pair: Pair) => Pair;

/** `settle` knows more than the index. */
export function claimer(index: SiteIndex, settle: Claimer = (pair) => pair): Claimer {
  const withLookalikes = lookalikeFinder(index);
  return weakMemo((pair: Pair) => settle(withCompatibleMocks(withLookalikes(pair))));
}
