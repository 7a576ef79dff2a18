import type { Flow } from './flow.js';
import { shapeOf } from './objects.js';
import { mostSuspect, outside, type Provenance, type Value, type Values } from './value.js';
import { isObjectType } from './vendor-types.js';

const nesting = 2;

/** Whether one of the vendor's objects is among the values, or a little way inside them. */
export function holdsVendor(flow: Flow, values: Values, depth = nesting): boolean {
  return values.some((value) =>
    value.kind === 'vendor'
      ? value.types.some((type) => isObjectType(type) && flow.types.isVendor(type))
      : depth > 0 && holdsVendor(flow, inside(flow, value), depth - 1),
  );
}

function inside(flow: Flow, value: Value): Values {
  if (value.kind === 'list') return value.items();
  if (value.kind === 'function') return flow.invoke([value], () => outside, flow.root);
  if (value.kind !== 'object') return [];
  return shapeOf(flow, [value]).entries.flatMap((entry) => flow.valuesOf(entry.value, entry.frame));
}

/** Where the opaque ones among the values may come from. Undefined if none is opaque. */
export function provenanceOf(values: Values): Provenance | undefined {
  const found = values.flatMap((value) => (value.kind === 'opaque' ? value.provenance() : []));
  return found.length > 0 ? mostSuspect(found) : undefined;
}
