import type { ts } from 'ts-morph';
import type { Change } from '../../corpus/model/change.js';
import type { Edit } from '../../corpus/model/edit.js';
import type { Random } from '../../corpus/model/random.js';
import type { SyntheticKind } from '../../corpus/model/vocabulary.js';
import type { Claim } from '../../corpus/sites/claim.js';
import type { Role, Usage } from '../../corpus/sites/site.js';

/** An element that may be mutated, with what its declarations say about it. */
export interface Target extends Usage {
  /** The nodes whose removal takes it out of the SDK's surface, each with the name that callers write. */
  readonly exposures: readonly { readonly node: ts.Node; readonly name: ts.Node }[];
  /** The names of all members of its owner. */
  readonly siblings: readonly string[];
  /** Its enum, where no other element has the same one. */
  readonly union?: ts.UnionTypeNode;
  /** What its type admits today. */
  readonly admits: { readonly null: boolean; readonly undefined: boolean; readonly primitivesOnly: boolean };
}

export interface Mutation {
  /** Edits of the SDK's declarations. */
  readonly edits: readonly Edit[];
  readonly details: Pick<Change, 'value' | 'from' | 'to'>;
}

/** One kind of change: how to make it, and which sites it claims. It proposes; other code applies and confirms. */
export interface Mutator {
  readonly kind: SyntheticKind;
  readonly role: Role;
  /** Undefined where the element can't take this change. */
  mutate(target: Target, random: Random): Mutation | undefined;
  claims(usage: Usage, details: Mutation['details']): Claim[];
}
