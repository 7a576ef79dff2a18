import type { Change } from '../../corpus/model/change.js';
import type { Claim } from '../../corpus/sites/claim.js';
import type { Usage } from '../../corpus/sites/site.js';

/** One change in one tree, before the oracle has seen it. */
export interface Pair {
  readonly change: Change;
  /** What it alters. A real change may alter several declarations. */
  readonly usages: readonly Usage[];
  readonly claims: readonly Claim[];
}

/** The element no longer answers to its name. */
export const takesName = ({ kind }: Change): boolean => /(?<!value)-(removed|renamed)$/.test(kind);

/** The element's value has a new type, so what breaks may lie wherever the value goes. */
export const retypesValue = ({ kind }: Change): boolean => /^response-property-(type-changed|became-)/.test(kind);

export const isAboutRequest = ({ kind }: Change): boolean => kind.startsWith('request-');
