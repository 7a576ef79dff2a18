import { ts } from 'ts-morph';
import type { CallNode } from '../../../corpus/sites/site.js';
import { isFunction, walk } from '../../../corpus/sites/syntax.js';
import { awaited } from './built-ins.js';
import type { Flow } from './flow.js';
import { type Frame, outside, type Values } from './value.js';
import { symbolAt } from './variables.js';

/** What `new Promise((resolve) => ...)` is resolved with. Undefined for any other call. */
export function promised(flow: Flow, call: CallNode, frame: Frame): Values | undefined {
  const isPromise = ts.isNewExpression(call) && ts.isIdentifier(call.expression) && call.expression.text === 'Promise';
  const executor = isPromise ? call.arguments?.[0] : undefined;
  const resolve = executor && isFunction(executor) ? executor.parameters[0] : undefined;
  if (!executor || !resolve) return undefined;

  const name = resolve.name.getText();
  const uses: ts.Identifier[] = [];
  walk(executor, (node) => {
    if (!ts.isIdentifier(node) || node.text !== name || node === resolve.name) return;
    if (symbolAt(flow, node)?.valueDeclaration === resolve) uses.push(node);
  });
  const results = uses.flatMap((use) => {
    const { parent } = use;
    if (!ts.isCallExpression(parent) || parent.expression !== use) return outside;
    return parent.arguments[0] ? flow.valuesOf(parent.arguments[0], frame) : [];
  });
  return awaited(flow, results);
}
