import { ts } from 'ts-morph';
import { contains, lastName, unwrapped, wrapped } from '../../../corpus/sites/syntax.js';
import type { Flow } from './flow.js';
import { symbolAt } from './variables.js';

/** What lodash and its kin call the functions that write into their first argument. */
const writesToFirst = /^(merge(With)?|extend|assignIn|defaults(Deep)?|set|defineProperty)$/;

/** Whether a literal is handed to code that adds keys to it, outside the file whose writes we follow. */
export function isFilledElsewhere(flow: Flow, literal: ts.Node): boolean {
  const { parent: variable } = wrapped(literal);
  if (!ts.isVariableDeclaration(variable) || !ts.isIdentifier(variable.name)) return false;
  const { text } = variable.name;
  const file = literal.getSourceFile();
  return (flow.writesIn(file).handovers.get(text) ?? []).some((call) => {
    const position = call.arguments.findIndex(
      (own) => ts.isIdentifier(own) && own.text === text && symbolAt(flow, own)?.valueDeclaration === variable,
    );
    return (
      position >= 0 &&
      flow
        .valuesOf(call.expression)
        .some((callee) =>
          callee.kind === 'function'
            ? callee.node.getSourceFile() !== file && writesToParameter(flow, callee.node, position)
            : position === 0 && writesToFirst.test(lastName(call.expression) ?? ''),
        )
    );
  });
}

function writesToParameter(flow: Flow, callee: ts.FunctionLikeDeclaration, position: number): boolean {
  const name = callee.parameters[position]?.name.getText();
  const { properties, merges } = flow.writesIn(callee.getSourceFile());
  const written = [...properties.values()].flat().map(({ target }) => target.expression);
  return [...written, ...merges.map(({ target }) => target)].some(
    (target) => contains(callee, target) && unwrapped(target).getText() === name,
  );
}
