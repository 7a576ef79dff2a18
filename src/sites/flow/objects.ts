import { ts } from 'ts-morph';
import { groupBy } from '../../../corpus/model/canonical.js';
import { accessedName, keyOf, nameText } from '../../../corpus/sites/syntax.js';
import type { Flow } from './flow.js';
import { isFilledElsewhere } from './handovers.js';
import { type Frame, type ObjectValue, textsOf, type Values } from './value.js';

/** A key that an object may have. */
export interface Entry {
  readonly name: string;
  /** Where the key is written. */
  readonly key: ts.Node;
  /** The expression or declaration that gives its value. */
  readonly value: ts.Node;
  readonly frame: Frame;
  /** The object has it on every path. */
  readonly always: boolean;
  /** Some code deletes it again. */
  readonly deleted?: true;
}

export interface Shape {
  readonly entries: readonly Entry[];
  /** There may be keys that the source doesn't show. */
  readonly open: boolean;
}

type Property = ts.ObjectLiteralElementLike | ts.JsxAttributeLike;

const isSpread = (node: ts.Node): node is ts.SpreadAssignment | ts.JsxSpreadAttribute =>
  ts.isSpreadAssignment(node) || ts.isJsxSpreadAttribute(node);

const initializerOf = (property: Property): ts.Node =>
  ('initializer' in property ? property.initializer : undefined) ?? property;

const refersTo = (flow: Flow, target: ts.Expression, { node }: ObjectValue): boolean =>
  flow.valuesOf(target).some((value) => value.kind === 'object' && value.node === node);

export function objectMember(flow: Flow, object: ObjectValue, name: string, at: ts.Node | undefined): Values {
  const { node, frame, without } = object;
  if (without?.includes(name)) return [];
  const { properties, merges } = flow.writesIn(node.getSourceFile());
  const found = [
    ...(properties.get(name) ?? [])
      .filter(({ target }) => refersTo(flow, target.expression, object))
      .flatMap(({ value }) => flow.valuesOf(value, frame)),
    ...merges
      .filter(({ target }) => refersTo(flow, target, object))
      .flatMap(({ value }) => flow.member(flow.valuesOf(value, frame), name, at)),
  ];
  // The last property of a name wins, and hides what was spread before it.
  for (const property of [...node.properties].reverse()) {
    if (isSpread(property)) found.push(...flow.member(flow.valuesOf(property.expression, frame), name, at));
    else if (nameText(property.name) === name) return [...found, ...flow.valuesOf(initializerOf(property), frame)];
  }
  return found;
}

const maxSpreadDepth = 8;

/** The keys that any of the values may have, through spreads and later writes. */
export function shapeOf(flow: Flow, values: Values, depth = 0, known = new Map<ObjectValue, Shape>()): Shape {
  const objects = values.filter((value) => value.kind === 'object');
  if (depth > maxSpreadDepth) return { entries: [], open: true };
  const shapes = objects.map((object) => {
    const found = known.get(object);
    if (found) return found;
    // An object that is spread into itself, as by `params = { ...params }` in a loop, adds nothing the second time.
    known.set(object, { entries: [], open: false });
    const shape = ownShape(flow, object, (inner) => shapeOf(flow, inner, depth + 1, known));
    known.set(object, shape);
    return shape;
  });
  const isEverywhere = (name: string): boolean =>
    shapes.every(({ entries }) => entries.some((entry) => entry.always && entry.name === name));
  // A vendor value with no history is only the declared type of the literals beside it.
  const hides = values.some((value) =>
    value.kind === 'vendor'
      ? value.parent !== undefined || objects.length === 0
      : value.kind === 'opaque' || value.kind === 'instance' || value.kind === 'module',
  );
  return {
    entries: withoutRepeats(shapes.flatMap(({ entries }) => entries)).map((entry) => ({
      ...entry,
      always: isEverywhere(entry.name),
    })),
    open: hides || shapes.some(({ open }) => open),
  };
}

const withoutRepeats = (entries: readonly Entry[]): Entry[] =>
  [...groupBy(entries, ({ key }) => key).values()].flatMap((same) =>
    same.filter((entry) => entry === same.find(({ name, frame }) => name === entry.name && frame === entry.frame)),
  );

function ownShape(flow: Flow, object: ObjectValue, shapeOfInner: (values: Values) => Shape): Shape {
  const { node, frame, without = [] } = object;
  const entries: Entry[] = [];
  let open = isFilledElsewhere(flow, node);

  function add(key: ts.Node, written: string | undefined, computed: ts.Node, value: ts.Node, always: boolean): void {
    const keys = written === undefined ? flow.valuesOf(computed, frame) : [];
    const names = written === undefined ? textsOf(keys) : [written];
    open ||= names.length < Math.max(keys.length, 1);
    entries.push(...names.map((name) => ({ name, key, value, frame, always: always && names.length === 1 })));
  }
  function spread(source: ts.Expression, always: boolean): void {
    const inner = shapeOfInner(flow.valuesOf(source, frame));
    entries.push(...inner.entries.map((entry) => ({ ...entry, always: always && entry.always })));
    open ||= inner.open;
  }

  for (const property of node.properties) {
    if (isSpread(property)) spread(property.expression, ts.isIdentifier(property.expression));
    else {
      const computed = ts.isComputedPropertyName(property.name) ? property.name.expression : property.name;
      add(property.name, nameText(property.name), computed, initializerOf(property), true);
    }
  }
  const { properties, merges, deletions } = flow.writesIn(node.getSourceFile());
  for (const { target, value } of [...properties.values()].flat()) {
    if (refersTo(flow, target.expression, object))
      add(keyOf(target), accessedName(target), keyOf(target), value, false);
  }
  for (const { target, value } of merges) if (refersTo(flow, target, object)) spread(value, false);

  const deleted = deletions.filter(({ expression }) => refersTo(flow, expression, object)).map(accessedName);
  const kept = entries.filter(({ name }) => !without.includes(name));
  return {
    entries: kept.map((entry) => (deleted.includes(entry.name) ? { ...entry, always: false, deleted: true } : entry)),
    open,
  };
}
