import { describe, expect, it } from 'vitest';
import { changesBetween } from '../../../src/api/changes/between.js';
import { specifiersOf } from '../../../src/api/changes/entry-points.js';
import { packageOf } from './packages.js';

type Files = Parameters<typeof packageOf>[1];
type Arguments = Parameters<typeof changesBetween>;

const lines = (...given: Arguments): string[] =>
  changesBetween(...given).changes.map(({ change }) => `${change.kind} ${change.element}`);
const listed = (before: Files, after: Files): string[] =>
  lines([packageOf('1.0.0', before)], [packageOf('2.0.0', after)]);
const manifest = (fields: object) => ({ 'package.json': JSON.stringify({ name: 'pay', ...fields }) });
const built = (stem: string, text: string) => ({ [`${stem}.js`]: '', [`${stem}.d.ts`]: text });

describe('entry points', () => {
  it('are the top files and near folders of a package without exports', () => {
    const files = ['index', 'headers', 'font/google/index', 'font/google/load', 'dist/a/index', 'a/b/c/index', '_x'];
    const sdk = packageOf('1.0.0', Object.assign({}, ...files.map((stem) => built(stem, ''))));
    expect(specifiersOf([sdk])).toEqual(['pay', 'pay/font/google', 'pay/headers']);
  });

  it('include one that is exported only for each platform', () => {
    const exports = { '.': { node: { import: './index.mjs', require: './index.js' }, browser: './index.js' } };
    const version = (text: string) => ({ ...manifest({ exports }), ...built('index', text), 'index.mjs': '' });
    expect(listed(version('export const a: 1, b: 1;'), version('export const a: 1;'))).toEqual(['export-removed b']);
  });

  it('fill in a wildcard, and name the module of a lost export', () => {
    const version = (number: string, text: string) =>
      packageOf(number, { ...manifest({ exports: { './*': './dist/*' } }), ...built('dist/server/mcp', text) });
    const { changes } = changesBetween(
      [version('1.0.0', 'export const a: 1, b: 1;')],
      [version('2.0.0', 'export const a: 1;')],
    );
    expect(changes).toMatchObject([{ change: { element: 'pay/server/mcp.b', modules: ['pay/server/mcp.js'] } }]);
  });

  it('are sure to break only when their code goes', () => {
    const main = built('index', 'export {};');
    const before = { ...main, ...built('gone', 'export const a: 1;'), ...built('kept', 'export const b: 1;') };
    const { changes } = changesBetween([packageOf('1.0.0', before)], [packageOf('2.0.0', { ...main, 'kept.js': '' })]);
    expect(changes.map(({ change, isEntry }) => [change.element, change.note, isEntry])).toEqual([
      ['pay/gone', undefined, true],
      ['pay/kept', 'it no longer has declarations', undefined],
    ]);
  });

  it('may lose a name that the main one keeps', () => {
    const main = built('index', 'export const a: 1;');
    const before = { ...main, ...built('sub', "export { a } from './index.js';") };
    expect(listed(before, { ...main, ...built('sub', 'export {};') })).toEqual(['export-removed pay/sub.a']);
  });

  it('have their types in @types until the package brings its own', () => {
    const types = packageOf('1.0.0', 'export const a: 1, b: 1;', '@types/pay');
    expect(lines([packageOf('1.0.0', { 'index.js': '' }), types], [packageOf('2.0.0', 'export const a: 1;')])).toEqual([
      'export-removed b',
    ]);
  });

  it("include a companion's, under its name", () => {
    const sdk = packageOf('1.0.0', 'export const a: 1;');
    const dom = (text: string) => packageOf('1.0.0', text, 'pay-dom');
    expect(lines([sdk, dom('export const render: 1;')], [sdk, dom('export {};')])).toEqual([
      'export-removed pay-dom.render',
    ]);
  });
});

describe('what is listed', () => {
  const queue = { 'queue.d.ts': 'export class Queue {}' };

  it.each<[string, Files, Files, string[]]>([
    [
      'a class that is exported as a type only',
      { ...queue, 'index.d.ts': "export { Queue } from './queue';" },
      { ...queue, 'index.d.ts': "export type { Queue } from './queue';" },
      ['export-removed Queue'],
    ],
    ['a method made private', 'export class A { b(): 1 }', 'export class A { private b }', ['operation-removed A.b']],
    ['a private constructor', 'export class A {}', 'export class A { private constructor() }', ['signature-changed A']],
    ['a narrowed any', 'export function f(a: any): 1;', 'export function f(a: string[]): 1;', ['signature-changed f']],
    [
      'a result that became a promise, and none of its members',
      'export function f(): { a: 1 };',
      'export function f(): Promise<{ a: 1 }>;',
      ['signature-changed f'],
    ],
    [
      'a lost default export, and nothing about calling it',
      'export function f(): 1;\nexport default f;',
      'export function f(): 1;',
      ['export-removed default'],
    ],
    [
      'a global',
      'export {};\ndeclare global { namespace JSX { interface A {} } }',
      'export {};',
      ['export-removed global.JSX'],
    ],
    [
      'a key that an index signature swallows',
      'export interface Config { [key: string]: any; a?: 1; b?: 1; c?: 1 }',
      'export interface Config { [key: string]: any; a?: 1; b?: 1 }',
      ['request-property-removed Config.c'],
    ],
    [
      'an argument in a tuple',
      'export function f(...all: [key: string, cursor: number]): 1;',
      'export function f(...all: [key: string, cursor: string]): 1;',
      ['signature-changed f'],
    ],
  ])('%s', (_title, before, after, expected) => {
    expect(listed(before, after)).toEqual(expected);
  });

  it('a prop of a component whose type comes from a linked package', () => {
    const react = packageOf('1.0.0', 'export interface FC<P> { (props: P): null }', 'react');
    const side = { packages: new Map([['node_modules/react', react]]) };
    const version = (props: string) => packageOf('1.0.0', `export const Button: import('react').FC<{ ${props} }>;`);
    expect(lines([version('a?: 1; b?: 1')], [version('a?: 1')], { installed: { before: side, after: side } })).toEqual([
      'request-property-removed Button.props.b',
    ]);
  });
});

describe('what is not listed', () => {
  it.each([
    ['a new default export', 'export const a: 1;', 'export const a: 1;\nexport default function f(): void;'],
    [
      'a type from an import that now resolves',
      "export function f(a: import('x').A): 1;",
      'export function f(a: 1): 1;',
    ],
    ['a wider option that is also handed back', ...['1', '1 | string'].map(withOption)],
    [
      'a union that is shared out among overloads',
      "export function f(a: 'l' | 'r'): 1;",
      "export function f(a: 'l'): 1;\nexport function f(a: 'r'): 1;",
    ],
    [
      'an overload that requires a property, beside one that does not',
      'export function f(options: { key: 1; first?: 1 }): 1;',
      'export function f(given: { key: 1; first: 1 }): 1;\nexport function f(given: { key: 1; first?: 1 }): 1;',
    ],
    [
      'one more argument for a function that users write',
      'export type On = (a: 1) => void;',
      'export type On = (a: 1, b: 1) => void;',
    ],
    ["a constant's value", "export const version: '1';", "export const version: '2';"],
    [
      'one member of a union that is widened',
      "export type Has = { type: 'a' | 'b'; key: 1 } | { type: 'host'; key?: undefined };",
      "export type Has = { type: string; key: 1 } | { type: 'host'; key?: undefined };",
    ],
  ])('%s', (_title, before = '', after = '') => {
    expect(listed(before, after)).toEqual([]);
  });

  it('the removal of a member from a type that still has it', () => {
    const version = (result: string) =>
      `interface A { id: 1; a: 1 }\ninterface B { id: 1 }\nexport function f(): ${result};\nexport {};`;
    expect(listed(version('A'), version('B'))).toEqual(['signature-changed f']);
  });
});

function withOption(type: string): string {
  return `export interface AppConfig { a?: ${type} }\nexport function define(config: AppConfig): AppConfig;`;
}

it('ends on builders that make a new type at every step, and still lists their change', () => {
  const version = (last: string) => {
    const methods = Array.from({ length: 30 }, (_, index) => `m${index}(): Query<[T, ${index}]>;`);
    return `type Query<T> = { ${methods.join(' ')} ${last} };\nexport function query(): Query<0>;\nexport {};`;
  };
  expect(listed(version('remove(): void'), version(''))).toEqual([expect.stringMatching(/removed .*\.remove$/)]);
});
