import { ts } from 'ts-morph';
import type { ValueKind } from '../../../../../corpus/model/guide.js';
import { isFunction, isOperator, unwrapped } from '../../../../../corpus/sites/syntax.js';
import { declaredName, isCallable, type Variant, variantsOf } from '../../../../api/changes/variants.js';
import type { Flow } from '../../../../sites/flow/flow.js';
import { textsOf } from '../../../../sites/flow/value.js';

/** Undefined where the code doesn't show the answer, or it differs by path. */
export type Answer = boolean | undefined;

export const agreed = (answers: readonly Answer[]): Answer =>
  answers.every((answer) => answer === answers[0]) ? answers[0] : undefined;

const some = (answers: readonly Answer[]): Answer => answers.includes(true) || agreed([false, ...answers]);

/** The expression that gives a property, an attribute or a variable its value. */
export function valueIn(node: ts.Node): ts.Node {
  if (ts.isShorthandPropertyAssignment(node)) return node.name;
  if (isOperator(node.parent, ts.SyntaxKind.EqualsToken) && node.parent.left === node)
    return valueIn(node.parent.right);
  const holds = ts.isPropertyAssignment(node) || ts.isJsxAttribute(node) || ts.isVariableDeclaration(node);
  const inner = holds ? node.initializer : ts.isJsxExpression(node) ? node.expression : undefined;
  return inner ? valueIn(inner) : ts.isExpression(node) ? unwrapped(node) : node;
}

function variantsAt({ checker }: Flow, node: ts.Node): Variant[] {
  const type = ts.isJsxAttribute(node) ? checker.getTrueType() : checker.getTypeAtLocation(node);
  return variantsOf(checker, type).filter(({ kind }) => kind !== 'undefined');
}

const ofEach = (flow: Flow, node: ts.Node, test: (variant: Variant) => Answer): Answer =>
  agreed(variantsAt(flow, node).map((variant) => (variant.kind === 'opaque' ? undefined : test(variant))));

export const isOfKind = (flow: Flow, node: ts.Node, wanted: ValueKind): Answer =>
  ofEach(flow, node, ({ kind, type }) => (kind === 'object' && isCallable(type) ? 'function' : kind) === wanted);

/** Whether the type of a value, or of the property at a path in it, has one of these names. `*` is any property. */
export function hasType({ checker }: Flow, node: ts.Node, path: readonly string[], names: readonly string[]): Answer {
  const has = (holder: ts.Type, [step, ...rest]: readonly string[]): Answer =>
    agreed(
      variantsOf(checker, holder)
        .filter(({ kind }) => kind !== 'undefined')
        .map(({ kind, type }) => {
          if (kind === 'opaque') return undefined;
          if (step === undefined)
            return names.some((name) => name === type.getSymbol()?.name || name === declaredName(type));
          const properties = type.getProperties().filter(({ name }) => step === '*' || step === name);
          return some(properties.map((property) => has(checker.getTypeOfSymbol(property), rest)));
        }),
    );
  return has(checker.getTypeAtLocation(node), path);
}

export function hasParameters(flow: Flow, node: ts.Node, count: number): Answer {
  if (isFunction(node)) return node.parameters.length === count;
  return ofEach(flow, node, ({ type }) =>
    type.getCallSignatures().some(({ parameters }) => parameters.length === count),
  );
}

export function isEqualTo(flow: Flow, node: ts.Node, wanted: string | number | boolean | null): Answer {
  if (typeof wanted === 'string') return hasText(flow, node, (text) => text === wanted);
  return ofEach(flow, node, ({ kind, value }) => {
    if (wanted === null) return kind === 'null';
    return kind === typeof wanted && (value === undefined ? undefined : value === String(wanted));
  });
}

/** Tests a string, or each of a list of strings. */
export function hasText(flow: Flow, node: ts.Node, test: (text: string) => boolean): Answer {
  if (ts.isArrayLiteralExpression(node)) return some(node.elements.map((item) => hasText(flow, valueIn(item), test)));
  const values = flow.valuesOf(node);
  const texts = textsOf(values);
  if (texts.length > 0 && texts.length === values.length) return agreed(texts.map(test));
  // What a template writes out is there whatever fills its gaps.
  if (ts.isTemplateExpression(node)) {
    return test([node.head.text, ...node.templateSpans.map(({ literal }) => literal.text)].join('x')) || undefined;
  }
  return ofEach(flow, node, ({ kind, value }) => {
    if (kind === 'string') return value === undefined ? undefined : test(value);
    return kind === 'array' ? undefined : false;
  });
}
