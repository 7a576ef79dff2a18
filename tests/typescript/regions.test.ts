import { ts } from 'ts-morph';
import { describe, expect, it } from 'vitest';
import { treeOf } from '../../corpus/model/tree.js';
import { treeRoot } from '../../corpus/sites/position.js';
import { nodeAt } from '../../corpus/sites/syntax.js';
import { mayHaveIdleDirective, regionsAround } from '../../src/typescript/regions.js';
import { createWorkspace } from '../../src/typescript/workspace.js';
import { sdk } from '../labels/sdk.js';

const text = `function outer() {
  if (first) { second(); }
  items.forEach((item) => { third(item); });
  fourth();
  describe('', () => { fifth(); });
  switch (kind) { case 1: sixth(); }
  class Own { field = seventh; other = 1; }
}`;
const file = ts.createSourceFile('a.ts', text, ts.ScriptTarget.ESNext, true);
const regionsAt = (...marks: string[]) =>
  regionsAround(marks.map((mark) => nodeAt(file, text.indexOf(mark)))).map((region) => region.getText());

describe('the region around a node', () => {
  it.each([
    ['second', 'second();'],
    ['first', 'if (first) { second(); }'],
    ['third', 'items.forEach((item) => { third(item); });'],
    ['fourth', 'fourth();'],
    ['fifth', 'fifth();'],
    ['sixth', 'sixth();'],
    ['seventh', 'field = seventh;'],
  ])('at %s is %j', (mark, statement) => {
    expect(regionsAt(mark)).toEqual([statement]);
  });
});

it('regions come in order, and none is inside another', () => {
  expect(regionsAt('fifth', 'second', 'first')).toEqual(['if (first) { second(); }', 'fifth();']);
});

it.each([
  ['still hides an error', '// @ts-expect-error\nconst n: number = "";', false],
  ['hides none', '// @ts-expect-error\nconst n: number = 1;', true],
  ['is one of two, and hides none', '// @ts-expect-error\nconst n: number[] = ["",\n// @ts-expect-error\n1];', true],
  ['is above another statement', 'const n: number = 1;\n// @ts-expect-error\nn;', false],
])('a statement whose `@ts-expect-error` %s', (_, code, needsWholeFile) => {
  const program = createWorkspace({ tree: treeOf({ 'a.ts': code }), packages: [sdk] }).program(['a.ts']);
  program.getTypeChecker();
  const [first] = program.getSourceFile(`${treeRoot}a.ts`)!.statements;
  expect(mayHaveIdleDirective(first!, program)).toBe(needsWholeFile);
});
