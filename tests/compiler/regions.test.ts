import { ts } from 'ts-morph';
import { describe, expect, it } from 'vitest';
import { regionAt } from '../../src/compiler/regions.js';

const text = `function outer() {
  if (first) { second(); }
  items.forEach((item) => { third(item); });
  // @ts-expect-error
  fourth();
}`;
const file = ts.createSourceFile('a.ts', text, ts.ScriptTarget.ESNext, true);

describe('the region around an error', () => {
  it.each([
    ['second', 'second();'],
    ['first', 'if (first) { second(); }'],
    ['third', 'items.forEach((item) => { third(item); });'],
    ['@ts-expect-error', undefined],
  ])('at %s is %j', (mark, statement) => {
    expect(regionAt(file, text.indexOf(mark))?.getText()).toBe(statement);
  });
});
