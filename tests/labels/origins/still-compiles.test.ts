import { describe, expect, it } from 'vitest';
import { type Draft, tsconfig, upgrade } from './marked.js';

const linesOf = ({ labels }: Draft, wanted = 'affected'): number[] => [
  ...new Set(labels.filter(({ verdict }) => verdict === wanted).map(({ line }) => line)),
];

it('a strict test for an absence that can no longer come is a site', async () => {
  const code = `import { find, kept, narrowed } from 'pay';
    const row = find();
    export const a = row === undefined;
    export const b = undefined !== row;
    export const c = row == undefined;
    export const d = row === undefined || row === null;
    export const e = row === null;
    export const f = kept() === undefined;
    export const g = (row !== undefined) && row;
    export const h = narrowed() === undefined;`;
  const sdk = (absent: string) => `export function find(): 1 | ${absent}; export function kept(): 1 | null;
    export function narrowed(): 1 | null | ${absent};`;
  const draft = await upgrade(
    { 'tsconfig.json': tsconfig({ strict: true }), 'a.ts': code },
    sdk('undefined'),
    sdk('null'),
  );
  expect(linesOf(draft)).toEqual([3, 4]);
  expect(draft.labels.find(({ line, verdict }) => line === 3 && verdict === 'affected')?.silent).toBe(true);
});

it('a template is a site if its tag no longer takes one', async () => {
  const code = "import { paint, sql } from 'pay';\npaint`{red a}`;\npaint('a');\nsql`a`;";
  const sdk = (more: string) => `export const paint: { ${more} (...text: unknown[]): string };
    export function sql(parts: TemplateStringsArray): void;`;
  expect(linesOf(await upgrade({ 'a.ts': code }, sdk('(parts: TemplateStringsArray): string;'), sdk('')))).toEqual([2]);
});

describe('an import of the whole module', () => {
  const value = 'declare const paint: { red(text: string): string };';

  it.each([
    [{ module: 'commonjs' }, [1, 2]],
    [{ module: 'commonjs', esModuleInterop: true }, []],
  ])('as a default that it no longer has, under %j', async (options, lines) => {
    const files = { 'tsconfig.json': tsconfig(options), 'a.ts': "import paint from 'pay';\npaint.red('a');" };
    expect(linesOf(await upgrade(files, `${value} export default paint;`, `${value} export = paint;`))).toEqual(lines);
  });

  it.each([
    ['a.ts', "import * as paint from 'pay';"],
    ['a.js', "const paint = require('pay');"],
  ])('is a site once its value has moved to an export: %s', async (file, head) => {
    const files = { [file]: `${head}\npaint.red('a');` };
    expect(linesOf(await upgrade(files, `${value} export = paint;`, `${value} export { paint };`))).toEqual([1, 2]);
  });

  it('takes with it a use as a type, which now means a global of that name', async () => {
    const files = {
      'a.ts': "import EventSource from 'pay';\nexport let open: EventSource;\nopen = new EventSource();",
    };
    const old = 'declare class EventSource {} export = EventSource;';
    expect(linesOf(await upgrade(files, old, 'export class EventSource {}'))).toEqual([1, 2, 3]);
  });

  it('is none where the module has only lost one export', async () => {
    const files = { 'a.ts': "import * as all from 'pay';\nall.a;\nall.b;" };
    for (const old of ['export const a: 1, b: 1;', 'declare const all: { a: 1; b: 1 }; export = all;'])
      expect(linesOf(await upgrade(files, old, 'export const b: 1;'))).toEqual([2]);
  });

  it('is a site where it is called, once the module is no longer a function', async () => {
    const files = { 'a.ts': "import * as paint from 'pay';\npaint('a');" };
    const paint = 'declare function paint(text: string): void; declare namespace paint {}';
    expect(linesOf(await upgrade(files, `${paint} export = paint;`, `${paint} export default paint;`))).toEqual([1, 2]);
  });

  it('is a site as a tag, and not where that is closed', async () => {
    const files = { 'a.tsx': "import Box from 'pay';\nexport const box = <Box>\n</Box>;" };
    const box = 'declare function Box(): null;';
    expect(linesOf(await upgrade(files, `${box} export = Box;`, `${box} export { Box };`))).toEqual([1, 2]);
  });
});

it('an import of a file that is gone or no longer exported is a site, whatever its types', async () => {
  const code = `import 'pay/dist/old.css';
    import 'pay/dist/kept.css?inline';
    import settle from 'pay/lib/settle';
    import { Options } from 'pay/lib/options';
    import 'pay/never.css';
    export const run = (options: Options) =>
      settle(options);`;
  const kept = { 'index.d.ts': 'export const one: 1;', 'index.js': '', 'dist/kept.css': '', 'lib/settle.js': '' };
  const options = { 'lib/options.js': '', 'lib/options.d.ts': 'export interface Options { id: 1 }' };
  const manifest = JSON.stringify({ name: 'pay', exports: { '.': './index.js', './dist/*': { style: './dist/*' } } });
  const files = { 'tsconfig.json': tsconfig({ module: 'commonjs', moduleResolution: 'node10' }), 'a.ts': code };
  const [old, now] = [{ 'dist/old.css': '' }, { 'package.json': manifest }].map((own) => ({
    ...kept,
    ...options,
    ...own,
  }));
  expect(linesOf(await upgrade(files, old!, now!))).toEqual([1, 3, 7]);
});

describe('a package that is now an ES module only', () => {
  const sdk = (more: object) => ({
    'package.json': JSON.stringify({ name: 'pay', types: 'index.d.ts', ...more }),
    'index.d.ts': 'export function run(): void; export type Id = string;',
    'index.js': '',
    'index.cjs': '',
  });
  const moduleOnly = sdk({ type: 'module', exports: './index.js' });
  const code = `import { run } from 'pay';
    import { Id } from 'pay';
    export const later = import('pay');
    export const required = require('pay');
    export const id: Id = String(run());
    export type { Id };
    export { type Id as Other } from 'pay';`;
  const project = (manifest: object, module = 'commonjs') => ({
    'package.json': JSON.stringify(manifest),
    'tsconfig.json': tsconfig({ module }),
    'a.ts': code,
  });

  it('may not break an import that is compiled to one', async () => {
    const draft = await upgrade(project({ engines: { node: '>=14' } }, 'esnext'), sdk({}), moduleOnly);
    expect([linesOf(draft), linesOf(draft, 'unknown')]).toEqual([[4], [1]]);
  });

  it('breaks what loads it as CommonJS on an old Node', async () => {
    const draft = await upgrade(project({ engines: { node: '>=14' } }), sdk({}), moduleOnly);
    expect(linesOf(draft)).toEqual([1, 4]);
  });

  it('breaks it under a tsconfig that only extends one for CommonJS', async () => {
    const { 'tsconfig.json': base, ...files } = project({ engines: { node: '>=14' } });
    const extending = { ...files, 'base.json': base, 'tsconfig.json': '{ "extends": "./base.json" }' };
    expect(linesOf(await upgrade(extending, sdk({}), moduleOnly))).toEqual([1, 4]);
  });

  it.each([{}, { engines: { node: '>=22' } }])('may break it under %j', async (manifest) => {
    const draft = await upgrade(project(manifest), sdk({}), moduleOnly);
    expect([linesOf(draft), linesOf(draft, 'unknown')]).toEqual([[], [1, 4]]);
  });

  it('breaks no import of a project that is a module itself', async () => {
    const draft = await upgrade(project({ type: 'module', engines: { node: '14' } }), sdk({}), moduleOnly);
    expect(linesOf(draft)).toEqual([4]);
  });

  it('is not one that also ships CommonJS', async () => {
    const both = sdk({
      type: 'module',
      exports: { types: './index.d.ts', import: './index.js', require: './index.cjs' },
    });
    const draft = await upgrade(project({ engines: { node: '14' } }), sdk({}), both);
    expect(draft.changes.map(({ kind }) => kind)).toEqual(['unclassified', 'unclassified']);
  });
});
