import type { SyntheticKind } from '../../corpus/model/vocabulary.js';
import type { Role } from '../../corpus/sites/site.js';
import type { Field } from './api.js';
import type { Insertion } from './insertion.js';

export function roleOf({ reach }: Field): Role {
  return reach === 'call' ? 'operation' : reach === 'key' || reach === 'nested-key' ? 'request' : 'response';
}

/** The changes that break any dependence on a field, however it is written. */
export function nameKinds(field: Field): [removed: SyntheticKind, renamed: SyntheticKind] {
  const role = roleOf(field);
  if (role === 'operation') return ['operation-removed', 'operation-renamed'];
  return role === 'request'
    ? ['request-property-removed', 'request-property-renamed']
    : ['response-property-removed', 'response-property-renamed'];
}

/** The further changes that bear on an insertion, because it relies on the field's present type. */
export function typeKinds({ field, strict }: Insertion): SyntheticKind[] {
  if (!strict) return [];
  const isEnum = field.sample.type === 'enum';
  if (roleOf(field) === 'request') {
    const retyped = isEnum ? 'request-property-enum-value-removed' : 'request-property-type-changed';
    return field.reach === 'key' ? [retyped, 'request-property-became-required'] : [retyped];
  }
  if (isEnum) return ['response-property-enum-value-removed'];
  const absent = ['response-property-became-nullable', 'response-property-became-optional'] as const;
  return ['response-property-type-changed', ...(field.nullable ? [] : absent)];
}

/** The verdict that a live insertion was written to have, under one of those changes to its own field. */
export function intendedVerdict(
  { field: { sample } }: Insertion,
  { kind, value }: { readonly kind: string; readonly value?: string | undefined },
): 'affected' | 'unaffected' {
  if (kind === 'request-property-became-required') return 'unaffected';
  return value === undefined || (sample.type === 'enum' && sample.value === value) ? 'affected' : 'unaffected';
}
