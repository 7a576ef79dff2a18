import { describe, expect, it } from 'vitest';
import type { Package } from '../../../corpus/model/tree.js';
import { judge } from '../../../scorer/match/judge.js';
import { packageOf } from '../../api/changes/packages.js';
import { expectMarked, tsconfig, upgrade, verdicts } from './marked.js';
import { casesOf, migrationOf } from './release-setting.js';

const reading = (type: string) => `export function read<T>(given: T): T extends 1 ? never : ${type};`;

describe('a new compiler error', () => {
  it('is a break even where no listed change explains it', async () => {
    const files = { 'a.ts': "import { read } from 'pay';\nexport const n: number =\n  read(2);\nread(3);" };
    const { labels, changes } = await upgrade(files, reading('number'), reading('string'));
    const [site, other] = labels.filter(({ verdict }) => verdict === 'affected');
    expect([site, other]).toMatchObject([{ line: 2, calls: [{ line: 3 }] }, undefined]);
    expect(changes.find(({ id }) => id === site?.change)).toMatchObject({ severity: 'breaking' });
  });

  it('is found through another library, in a file that imports neither', async () => {
    const kit = packageOf(
      '1.0.0',
      "import type { Bill } from 'pay';\nexport function last(): Bill;\nexport const own: 1;",
      'kit',
    );
    const files = {
      'a.ts': "import { last, own } from 'kit';\nimport 'pay';\nexport const bill = last();\nexport const one = own;",
      'b.ts': "import { bill } from './a';\nexport const paid = bill.paid; //= affected",
    };
    await expectMarked(files, 'export interface Bill { paid: boolean }', 'export interface Bill { id: 1 }', [kit]);
  });

  it('only follows from a site that left its value without a type', async () => {
    const code = `import { list, count } from 'pay'; //= affected
      const all = list(); //= affected
      all.forEach((each) => each); //= follow-on
      export const n: number = count(2); //= affected`;
    const counting = (type: string) => reading(type).replace('read', 'count');
    await expectMarked({ 'a.ts': code }, `export function list(): string[]; ${counting('number')}`, counting('string'));
  });

  it('only follows from a generic call that fails, also through a function of another file', async () => {
    const files = {
      'a.ts': `import { query } from 'pay';
        export function useBill() {
          return query('key', () => ({ paid: true }), {}); //= affected
        }`,
      'b.ts': `import { useBill } from './a';
        const bill = useBill();
        bill.data?.paid; //= follow-on
        bill.isLoading; //= affected`,
    };
    await expectMarked(
      files,
      `export interface Result<T> { data?: T; isLoading: boolean }
       export function query<Data>(key: string, get: () => Data, options: {}): Result<Data>;`,
      `export interface Result<T> { data?: T; isPending: boolean }
       export function query<Data>(options: { get: () => Data }): Result<Data>;
       export function query<Data>(options: { got: Data }, client: 1): Result<Data>;`,
    );
  });

  it('only follows from a call whose result is now unknown, also once that is known to be there', async () => {
    const code = `import { one, record } from 'pay';
      const bills = record(one()); //= affected
      bills.first.paid; //= follow-on
      const { last } = bills;
      if (last) last.paid; //= follow-on`;
    const declared = (key: string) =>
      `export function one(): { paid: boolean };\nexport function record<V>(${key}value: V): Record<string, V>;`;
    const files = { 'tsconfig.json': tsconfig({ strict: true }), 'a.ts': code };
    await expectMarked(files, declared(''), declared('key: unknown, '));
  });

  it('only follows from a call that fails, where it is about a result that may be absent', async () => {
    const code = `import { ref } from 'pay';
      const last = ref<number>(); //= affected
      last.current = undefined; //= follow-on`;
    const given = 'export function ref<T>(first: T): { current: T };';
    const files = { 'tsconfig.json': tsconfig({ strict: true }), 'a.ts': code };
    await expectMarked(files, `${given} export function ref<T>(): { current: T | undefined };`, given);
  });

  it('is a break of its own where a result may now be absent, whatever else in its call is broken', async () => {
    const code = `import { gone, ref } from 'pay'; //= affected
      const [box, other] = [ref<number>(), gone]; //= affected
      const show = (given: { box: { current: number }; other: unknown }) => given;
      show({
        box, //= affected
        other,
      });`;
    const result = (absent: string) => `export function ref<T>(): T extends 1 ? never : { current: T${absent} };`;
    const files = { 'tsconfig.json': tsconfig({ strict: true }), 'a.ts': code };
    await expectMarked(files, `${result('')} export const gone: 1;`, result(' | null'));
  });

  it("only follows from a broken wrapper, on a key of the source's own type", async () => {
    const code = `import { styled } from 'pay';
      const show = styled<{ title: string; date: string }>(1);
      show({
        title: 'a',
        date: 'b',
      });`;
    const [old, now] = [
      'type Each<P> = { [K in keyof P]: P[K] }; export function styled<P>(n: 1): (props: Each<P>) => void;',
      'export function styled<P extends 1>(n: 1): (props: { theme?: unknown }) => void;',
    ];
    expect(verdicts(await upgrade({ 'a.ts': code }, old, now))).toMatchObject({
      'a.ts:2': 'affected',
      'a.ts:5': 'follow-on',
    });
  });

  it('is a break in a typed mock, and in each project of a monorepo under its own settings', async () => {
    const use = "import type { Bill } from 'pay';\nexport const due = (bill: Bill): number => bill.totals[0];";
    const files = {
      'lax/tsconfig.json': tsconfig({ strict: true }),
      'lax/a.ts': use,
      'lax/mock.ts':
        "import type { Bill } from 'pay';\nexport const bill: Bill = {\n totals: [1],\n paid: true, //= affected\n};",
      'exact/tsconfig.json': JSON.stringify({ files: [], references: [{ path: './tsconfig.app.json' }] }),
      'exact/tsconfig.app.json': tsconfig({ strict: true, noUncheckedIndexedAccess: true }, { include: ['src'] }),
      'exact/src/a.ts': `${use} //= affected`,
    };
    const bill = (members: string) =>
      `type Same<T> = T extends 1 ? never : T; export type Bill = Same<{ ${members} }>;`;
    const draft = await upgrade(files, bill('totals: [number]; paid: boolean'), bill('totals: number[]'));
    const sites = Object.entries(verdicts(draft)).filter(([, verdict]) => verdict === 'affected');
    expect(sites.map(([place]) => place)).toEqual(['exact/src/a.ts:2', 'lax/mock.ts:4']);
  });

  it('is in doubt where only strictness that the source lacks makes it', async () => {
    const code = "import { read } from 'pay';\nexport const size = read(2).length;";
    const files = { 'a.js': `${code} //= unexplained-diagnostic`, 'b.ts': `${code} //= affected` };
    await expectMarked(files, reading('string'), reading('string | undefined'));
  });

  it('is in doubt in JavaScript, where its line has nothing of the package', async () => {
    const code = `import { pay } from 'pay';
      pay(1); //= affected
      gifts.toFixed(); //= unexplained-diagnostic`;
    const entry = (first: string, given: string) => `${first}\nexport function pay(n: ${given}): void;`;
    const gifts = (type: string) => packageOf('1.0.0', `declare const gifts: ${type};`, 'gifts');
    const sideWith = (own: Package) => ({ packages: new Map([['node_modules/gifts', own]]) });
    const installed = { before: sideWith(gifts('number')), after: sideWith(gifts('string')) };
    const first = '/// <reference types="gifts" />';
    await expectMarked({ 'a.js': code }, entry(first, 'number'), entry(first, 'string'), [], { installed });
  });

  it('is found any number of imports away, and through a global with no import at all', async () => {
    const chain = Object.fromEntries(
      [1, 2, 3, 4, 5].map((n) => [
        `${n}.ts`,
        `import { v${n - 1} } from './${n - 1}';\nexport const v${n} = v${n - 1};`,
      ]),
    );
    const files = {
      ...chain,
      'tsconfig.json': tsconfig({ strict: true }),
      '0.ts': "import { read } from 'pay';\nexport const v0 = read(2);",
      'far.ts': "import { v5 } from './5';\nexport const n: number = v5; //= affected",
    };
    await expectMarked(files, reading('number'), reading('string'));
    const global = {
      'global.ts': "import { v5 } from './5';\ndeclare global { const v6: typeof v5; }",
      'apart.ts': 'export const n: number = v6; //= affected',
    };
    await expectMarked({ ...files, ...global }, reading('number'), reading('string'));
  });

  it('comes of a module resolution that misses the new types, and the uses are still checked', async () => {
    const now = {
      'package.json': JSON.stringify({ name: 'pay', exports: { '.': { types: './lib/pay.d.ts' } } }),
      'lib/pay.d.ts': 'export function pay(id: string): void;',
    };
    const files = {
      'tsconfig.json': tsconfig({ strict: true, module: 'commonjs', moduleResolution: 'node' }),
      'a.ts': "import { pay } from 'pay'; //= affected\npay('a');\npay(1); //= affected",
    };
    await expectMarked(files, 'export function pay(id: string | number): void;', now);
  });

  it('is found in a project whose JSX has a runtime of its own', async () => {
    const runtime = 'export namespace JSX { interface Element {} interface IntrinsicElements {} }';
    const view = packageOf('1.0.0', { 'index.d.ts': 'export {};', 'jsx-runtime.d.ts': runtime }, 'view');
    const files = {
      'tsconfig.json': tsconfig({ strict: true, jsx: 'react-jsx', jsxImportSource: 'view', importHelpers: true }),
      'a.tsx': "import { Box } from 'pay';\nexport const box = <Box\n kept\n wide //= affected\n/>;",
    };
    const box = (props: string) => `export function Box(props: { kept: true; ${props} }): {};`;
    await expectMarked(files, box('wide?: true'), box(''), [view]);
  });

  it('is found in a project with an outFile, where its message has to name a module', async () => {
    const code = `import { last } from 'pay';
      const given = { bill: last() };
      export const kept: { bill: { id: string } } = given; //= affected`;
    const files = {
      'tsconfig.json': tsconfig({ strict: true, outFile: 'all.js' }),
      'a.ts': code,
    };
    const sdk = (id: string) => `export interface Bill { id: ${id} } export function last(): Bill;`;
    await expectMarked(files, sdk('string'), sdk('number'));
  });

  it('is found where the main file of the new version only adds globals', async () => {
    const files = { 'a.ts': "import 'pay';\nimport { old } from 'pay/more'; //= affected" };
    const old = { 'index.d.ts': 'export const one: 1;', 'more.js': '', 'more.d.ts': 'export const old: 1;' };
    await expectMarked(files, old, {
      ...old,
      'index.d.ts': 'declare const one: 1;',
      'more.d.ts': 'export const other: 1;',
    });
  });

  it('may hide behind one that was there before', async () => {
    const files = { 'a.ts': "import { pay } from 'pay';\npay(); //= undecided-use\nmissing();" };
    await expectMarked(
      files,
      'export function pay(id: 1): void; export const a: 1;',
      'export function pay(id: 1): void;',
    );
  });
});

it('a key that one overload now requires is no break in a call that fits another', async () => {
  const finding = (first: string) => `export interface Query { key: 1; ${first}: 1 }
    export function find(query: Query): void;`;
  const now = `${finding('first')}\nexport function find(query: { key: 1 }): void;`;
  const code = "import { find } from 'pay';\nfind({ key: 1 });";
  const { changes, labels } = await upgrade({ 'a.ts': code }, finding('first?'), now);
  expect(changes).toContainEqual(expect.objectContaining({ kind: 'request-property-became-required' }));
  expect(labels.filter(({ verdict }) => verdict === 'affected')).toEqual([]);
});

it('a package with no types gives no case and ends no run, also where its companion has a typed file', async () => {
  const manifest = JSON.stringify({ name: 'core', exports: './index.js' });
  const core = packageOf('1.0.0', { 'package.json': manifest, 'index.js': '', 'hidden.d.ts': 'export {};' }, 'core');
  const moved = { to: packageOf('2.0.0', 'export const two: 2;'), companions: [{ before: core, after: core }] };
  const sdk = packageOf('1.0.0', { 'index.js': '' });
  const { cases, excluded } = await casesOf({ 'a.ts': "import { one } from 'pay';" }, moved, { sdk, vendor: 'pay' });
  expect(cases).toEqual([]);
  expect(excluded).toMatchObject([{ detail: expect.stringContaining('pay@1.0.0 has no type declarations') }]);
});

describe('a name that is lost', () => {
  it('makes each use of its import a site, under any local name', async () => {
    const code = `import { Box as Frame, Kept } from 'pay'; //= affected
      export const made = new Frame(); //= affected
      export const all = { Frame }; //= affected
      export type Own = Frame; //= affected
      export const sized = Frame.size; //= affected
      export const shown = <Frame> //= affected
        {Kept}
      </Frame>; //= undecided-use
      made.open(); //= affected
      export const other = (Frame: number) => Frame;`;
    const loaded =
      "const { Box, Kept } = require('pay'); //= affected\nexports.all = [Box]; //= affected\nexports.kept = Kept;";
    const old = 'export class Box { static size: 1; open(): void }\nexport const Kept: 1;';
    const { labels } = await expectMarked({ 'a.tsx': code, 'b.js': loaded }, old, 'export const Kept: 1;');
    expect(labels.filter(({ silent }) => silent)).toEqual([]);
  });

  const making = (keys: string) =>
    `type Same<T> = T extends 1 ? never : T;\nexport function make<T = 0>(options: Same<{ ${keys} } | T & never>): Same<{ ${keys} }>;`;

  it('is a site behind another error and under a comment that hides it, where it is silent', async () => {
    const code = `import { make } from 'pay';
      make({
        a: 1, //= affected
        b: 1, //= affected
        kept: 1,
      });
      export const read = () =>
        // @ts-ignore
        make({}).b; //= affected`;
    const { labels } = await expectMarked({ 'a.ts': code }, making('a?: 1; b?: 1; kept?: 1'), making('kept?: 1'));
    expect(labels.filter(({ silent }) => silent).map(({ line }) => line)).toEqual([9]);
  });

  it("is a key that the package took from another's types", async () => {
    const css = packageOf('1.0.0', 'export interface Css { top?: 1; left?: 1 }', 'css');
    const box = (props: string) => `import type { Css } from 'css';\nexport function box(props: ${props}): void;`;
    const code = "import { box } from 'pay';\nbox({\n top: 1, //= affected\n left: 1, //= affected\n});";
    await expectMarked({ 'a.ts': code }, box('{ id?: 1 } & Pick<Css, keyof Css>'), box('{ id?: 1 }'), [css]);
  });

  it('is a key that only an overload with another required key would take', async () => {
    const box = (keys: string) =>
      `${making(keys)}\nexport function make(options: { as: string; [key: string]: unknown }): void;`;
    const code = "import { make } from 'pay';\nmake({\n a: 1,\n b: 1,\n});";
    expect(verdicts(await upgrade({ 'a.ts': code }, box('a?: 1; b?: 1'), box('c?: 1')))).toMatchObject({
      'a.ts:3': 'affected',
      'a.ts:4': 'affected',
    });
  });

  it('is not one that a union has in each member that can exist', async () => {
    const tool = (type: string) => `export function tool(): ${type};`;
    const union = "({ kind: 'a'; name: string } | { kind: 'b'; name: string }) & { kind: 'a' }";
    const code = "import { tool } from 'pay';\nexport const name = tool().name;";
    const { labels } = await upgrade({ 'a.ts': code }, tool('{ name: string }'), tool(union));
    expect(labels.filter(({ verdict }) => verdict === 'affected')).toEqual([]);
  });

  it('is a deprecation where it is a key, which the compiler never reports', async () => {
    const code = "import { make } from 'pay';\nmake({\n a: 1, //= affected\n b: 1,\n});";
    const old = '\n/** @deprecated */\nb?: 1';
    const { labels, changes } = await expectMarked(
      { 'a.ts': code },
      making(`a?: 1; ${old}`),
      making(`\n/** @deprecated */\na?: 1; ${old}`),
    );
    expect(changes.find(({ id }) => id === labels.find(({ line }) => line === 3)?.change)?.severity).toBe('deprecated');
  });

  it('makes each use a site, if it is a parameter that a callback no longer gets', async () => {
    const code = `import { on } from 'pay';
      on((event, done) => { //= affected
        event.length;
        done(); //= affected
      });`;
    const on = (parameters: string) => `export function on(handle: (${parameters}) => void): void;`;
    await expectMarked({ 'a.ts': code }, on('event: string, done: () => void'), on('event: string'));
  });

  it('is a site of its own on a generic, whatever its arguments are', async () => {
    const code = `import { open } from 'pay';
      const client = open({ legacy: true }); //= affected
      client.isolate(); //= affected`;
    const open = (options: string, members: string) =>
      `type Client<T> = { [K in ${members}]: () => T }; export function open(options: { ${options} }): Client<any>;`;
    await expectMarked({ 'a.ts': code }, open('legacy?: true', "'get' | 'isolate'"), open('fast?: true', "'get'"));
  });

  it('is in doubt where another library declares the same prop', async () => {
    const kit = packageOf(
      '1.0.0',
      'export function box<P>(inner: (props: P) => void, props: P & { as?: 1 }): void;',
      'kit',
    );
    const code = `import { link } from 'pay';
      import { box } from 'kit';
      box(link, { to: '/', as: 1 }); //= undecided-use`;
    const link = (props: string) =>
      `export interface Props { to: string; ${props} } export function link(props: Props): void;`;
    await expectMarked({ 'a.ts': code }, link('as?: 1'), link(''), [kit]);
  });

  it('is no site in an object that stands where a string is now wanted', async () => {
    const code = `import { register } from 'pay';
      register({ //= affected
        required: true, //= follow-on
        min: 1, //= follow-on
      });`;
    const rules = 'export interface Rules { required?: boolean; min?: number }';
    await expectMarked(
      { 'a.ts': code },
      'export interface Field { required?: boolean; min?: number } export function register(rules: Field): void;',
      `${rules} export interface Field { id: 1 } export function register<N extends string>(name: N, rules?: Rules): void;`,
    );
  });

  it('is no site in an object that has changed places with a function', async () => {
    const code = `import { test } from 'pay';
      test(() => {}, { timeout: 1, //= affected
        retry: 1, //= follow-on
      });`;
    const options = 'export interface Options { timeout?: number; retry?: number }';
    const first = 'export function test(options: Options, run: () => void): void;';
    await expectMarked(
      { 'a.ts': code },
      `${options} export function test(run: () => void, options?: Options | number): void; ${first}`,
      `${options} export function test(run: () => void, timeout?: number): void; ${first}`,
    );
  });

  it('is a default import that now stands for the whole module', async () => {
    const files = {
      'tsconfig.json': tsconfig({ esModuleInterop: true, module: 'commonjs' }),
      'a.ts': "import sort from 'pay'; //= affected\nsort([]); //= affected",
    };
    await expectMarked(files, 'export default function sort(all: 1[]): void;', 'export function sort(all: 1[]): void;');
  });

  it('is a default import of a module that dropped it, where the code that it gets is marked as an ES module', async () => {
    const code = "import rm from 'pay'; //= affected\nrm.sync('a'); //= affected";
    const files = { 'tsconfig.json': tsconfig({ esModuleInterop: true, module: 'commonjs' }), 'a.ts': code };
    const named = 'export function sync(path: string): void;';
    const old = `${named} declare const rm: { sync: typeof sync }; export default rm;`;
    await expectMarked(files, old, { 'index.d.ts': named, 'index.js': 'exports.__esModule = true;' });
    const manifest = JSON.stringify({ name: 'pay', types: 'index.d.ts', main: 'dist/main.js' });
    await expectMarked(files, old, {
      'package.json': manifest,
      'index.d.ts': named,
      'dist/main.js': 'exports.__esModule = true;',
    });
    const plain = await upgrade(files, old, { 'index.d.ts': named, 'index.js': 'exports.sync = () => {};' });
    expect(Object.values(verdicts(plain))).not.toContain('affected');
  });

  it('is the import of a class whose name is now only that of a type', async () => {
    const code = "import { Rights } from 'pay'; //= affected\nexport const all = new Rights(); //= affected";
    await expectMarked({ 'a.ts': code }, 'export class Rights {}', 'export type Rights = string;');
  });

  it.each([1, 12])('is not a method of one of %i classes that are gone, since its successor may have it', async (n) => {
    const code = `import { Card0, last0 } from 'pay'; //= affected
      const make = (): Card0 => new Card0(); //= affected
      make().setTitle('a'); //= follow-on
      last0().setTitle('b'); //= affected`;
    const each = (text: string) => Array.from({ length: n }, (_, at) => text.replaceAll('#', String(at))).join('\n');
    const builder = 'export class Builder { setTitle(text: string): this }';
    await expectMarked(
      { 'a.ts': code },
      each('export class Card# { id: 1; setTitle(text: string): this } export function last#(): Card#;'),
      builder + each('export class Shown# { id: 1 } export function last#(): Shown#;'),
    );
  });

  it('is a member of a type that is gone, if no type has it any more and no module has moved away', async () => {
    const code = `import type { Writer } from 'pay'; //= affected
      export function send(writer: Writer): void { //= affected
        writer.writeData(1); //= affected
        writer.merge(); //= follow-on
        writer.merge //= follow-on
          .apply(null); //= follow-on
      }`;
    const old = 'export interface Writer { writeData(n: 1): void; merge(): void }';
    const now = 'export interface Stream { write(n: 1): void; merge(): void }';
    await expectMarked({ 'a.ts': code }, old, now);
    const moved = { 'a.ts': code.replace("'pay'", "'pay/writer'") };
    const draft = await upgrade(moved, { 'index.d.ts': now, 'writer.d.ts': old }, now);
    expect(verdicts(draft)['a.ts:3']).toBe('follow-on');
  });

  it('is a key of an untyped copy, if the migration renamed it', async () => {
    const code = `import { last } from 'pay';
      export const mock: any = {
        id: last().id,
        promptTokens: 1,
        total: 2,
      };`;
    const usage = (name: string) => `export function last(): { id: 1; ${name}: number; total: number };`;
    const labelled = async (key: string) => {
      const migration = migrationOf({ 'a.test.ts': code }, { 'a.test.ts': code.replace('promptTokens: 1', key) });
      return verdicts(
        await upgrade({ 'a.test.ts': code }, usage('promptTokens'), usage('inputTokens'), [], { migration }),
      );
    };
    expect(await labelled('inputTokens: 1')).toEqual({ 'a.test.ts:4': 'affected' });
    expect(await labelled('promptTokens: 3')).toEqual({ 'a.test.ts:4': 'mock-or-copy' });
  });

  it('is the index of a type, where no compiler looks', async () => {
    const code = `export type A = typeof import('pay')['and']; //= affected\nexport type B = typeof import('pay')['or'];`;
    const entry = { 'index.d.ts': "export * from './logic';" };
    const [and, or] = ['export function and(): void;', 'export function or(): void;'];
    await expectMarked({ 'a.d.ts': code }, { ...entry, 'logic.d.ts': and + or }, { ...entry, 'logic.d.ts': or });
  });

  it('is a deprecation of its own name, where a type has arguments', async () => {
    const files = { 'a.ts': "import type { Box } from 'pay';\nexport type A = Box<1>;" };
    const box = 'export interface Box<T> { it: T }';
    const { labels, changes } = await upgrade(files, box, `/** @deprecated */\n${box}`);
    const elements = labels.map(({ line, change }) => [line, changes.find(({ id }) => id === change)?.element]);
    expect(elements).toEqual([
      [1, 'Box'],
      [2, 'Box'],
    ]);
  });

  it('is no site where its whole object has moved', async () => {
    const code = `import { make } from 'pay';
      make({
        retry: { //= affected
          times: 1,
        },
      });`;
    const draft = await upgrade({ 'a.ts': code }, making('retry?: { times: 1 }'), making('retry?: boolean'));
    expect(verdicts(draft)).toEqual({ 'a.ts:3': 'affected', 'a.ts:4': 'follow-on' });
  });
});

describe('a break that still compiles', () => {
  it('is a call that now gives a promise, where that is taken for its value', async () => {
    const code = `import { token } from 'pay';
      JSON.stringify(token()); //= affected
      export const text = \`is \${token()}\`; //= affected
      export const all = Promise.all([token()]); //= undecided-use
      token(); //= unawaited
      export const ready = async () => await token();`;
    const returning = (type: string) => `export function token(): ${type};`;
    const { labels } = await expectMarked({ 'a.ts': code }, returning('string'), returning('Promise<string>'));
    expect(labels.filter(({ silent }) => silent).map(({ line }) => line)).toEqual([2, 3]);
  });

  it('is a dropped promise, if the migration came to await it', async () => {
    const code = "import { click } from 'pay';\nclick(1); //= affected\n\nclick(2); //= unawaited";
    const migration = migrationOf(
      { 'a.ts': code },
      { 'a.ts': code.replace('click(1)', 'await click(1)').replace('(2)', '(3)') },
    );
    const clicking = (result: string) => `export function click(n: number): ${result};`;
    await expectMarked({ 'a.ts': code }, clicking('void'), clicking('Promise<void>'), [], { migration });
  });

  it('is a method that only an index signature now takes, and may be any other such name', async () => {
    const code = `import { client } from 'pay';
      client.isolate(); //= affected
      client.size; //= undecided-use`;
    const client = (members: string) => `export const client: { ${members} };`;
    await expectMarked({ 'a.ts': code }, client('isolate(): void; size: 1'), client('[name: string]: () => void'));
  });

  it('may be a test for a tag that the new type no longer lists', async () => {
    const code = `import { part } from 'pay';
      export const isCall = part.type === 'tool-call'; //= undecided-use
      export const isText = part.type === 'text';`;
    const parts = (tool: string) => `export const part: { type: 'text' } | ${tool};`;
    const named = '{ [K in string]: { type: `tool-${K}` } }[string]';
    await expectMarked({ 'a.ts': code }, parts("{ type: 'tool-call' }"), parts(named));
  });

  it('may be a key of what was a record, on an error that instanceof has narrowed', async () => {
    const code = `import { Failure } from 'pay';
      export const wait = (error: unknown) =>
        error instanceof Failure &&
        error.headers['retry-after']; //= undecided-use`;
    const failure = (type: string) => `export class Failure<T extends ${type} = ${type}> { headers: T }`;
    await expectMarked({ 'a.ts': code }, failure('Record<string, string>'), failure('Map<string, string>'));
  });
});

describe('blind spots', () => {
  const [old, now] = [
    'export const gone: 1; export function pay(given: { id: number }): void;',
    'export function pay(given: { id: number }): void;',
  ];
  const payments = Array.from({ length: 20 }, (_, id) => `pay({ id: ${id} });`);
  const main = ["import { gone, pay } from 'pay';", ...payments, 'export const one = 1;'].join('\n');
  const files = {
    'main.ts': main,
    'page.coffee': "pay = require 'pay'",
    'db.ts':
      "import { Client } from './generated';\nimport plain from 'plain';\nimport logo from './logo.svg';\nexport const db = new Client();\nplain(logo);",
    'user.ts':
      "import { db } from './db';\nconst row = db.find({\n  id: 1,\n});\nexport const own = 1;\nexport const id = row.id;",
  };
  const untyped = packageOf('1.0.0', { 'package.json': '{ "name": "plain" }', 'index.js': '' }, 'plain');
  const migration = migrationOf(files, {
    'main.ts': main.replace('id: 0', 'id: -1').replace('one = 1', 'one = 2'),
    ...Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}.ts`, 'other work'])),
  });
  const made = upgrade(files, old, now, [untyped], { migration });

  it('are unread files, values of imports that lead nowhere, and uses that the migration rewrote', async () => {
    expect((await made).blindSpots).toEqual([
      { file: 'page.coffee', reason: 'unreadable-file' },
      {
        file: 'db.ts',
        reason: 'unresolved-import',
        lines: [
          [1, 1],
          [4, 4],
        ],
      },
      {
        file: 'user.ts',
        reason: 'unresolved-import',
        lines: [
          [1, 4],
          [6, 6],
        ],
      },
      { file: 'main.ts', reason: 'rewritten-use', lines: [[2, 2]] },
    ]);
  });

  it('hold a rewritten use of an import that has no type', async () => {
    const code = "const Limit = require('pay');\nexport const limit = new Limit(1, 1000);\nexport const one = 1;";
    const edited = { 'a.ts': code.replace('1, 1000', '{ every: 1000 }').replace('one = 1', 'one = 2') };
    const limit = (given: string) => `export default class Limit { constructor(${given}); }`;
    const migration = migrationOf({ 'a.ts': code }, edited);
    const { blindSpots } = await upgrade({ 'a.ts': code }, limit('n: 1, ms: 1000'), limit('given: {}'), [], {
      migration,
    });
    expect(blindSpots).toEqual([{ file: 'a.ts', reason: 'rewritten-use', lines: [[2, 2]] }]);
  });

  it('hold a rewritten import of a library that is built on the package', async () => {
    const manifest = JSON.stringify({ name: 'pay-dom', dependencies: { pay: '1' } });
    const library = packageOf('1.0.0', { 'package.json': manifest, 'index.d.ts': 'export const one: 1;' }, 'pay-dom');
    const code = { 'a.ts': "import { one } from 'pay-dom';\nexport const two = 2;" };
    const migration = migrationOf(code, { 'a.ts': "import { one } from 'pay';\nexport const two = 1 + 1;" });
    const { blindSpots } = await upgrade(code, old, now, [library], { migration });
    expect(blindSpots).toEqual([{ file: 'a.ts', reason: 'rewritten-use', lines: [[1, 1]] }]);
  });

  it('hold the values of an export that a framework imports by itself, and of no other unknown name', async () => {
    const files = {
      'use.ts': "import * as pay from 'pay';\nexport const usePay = () => pay, input = 1;",
      'b.tsx': 'export const field = <input />;',
      'a.ts': 'const client = usePay();\nclient.charge();\nexpect(1).toBe(1);',
    };
    const { blindSpots } = await upgrade(files, old, now);
    expect(blindSpots).toEqual([{ file: 'a.ts', reason: 'unresolved-import', lines: [[1, 2]] }]);
  });

  it('hold what the migration rewrote in a test that reaches the package, and not in another', async () => {
    const tree = (text: string) => ({
      'a.ts': "export * from 'pay';",
      'a.test.ts': `import './a';\nexpect('${text}');`,
      'b.test.ts': `expect('${text}');`,
    });
    const { blindSpots } = await upgrade(tree('a'), old, now, [], { migration: migrationOf(tree('a'), tree('b')) });
    expect(blindSpots).toEqual([{ file: 'a.test.ts', reason: 'rewritten-test', lines: [[2, 2]] }]);
  });

  it('hold what the migration rewrote in a function with a break, and not in another', async () => {
    const code = (zero: string) => `import { scan } from 'pay';
      export function all(cursor = ${zero}) {
        scan(cursor);
      }
      export const other = () => ${zero};`;
    const [old, now] = ['number', 'string'].map((type) => `export function scan(cursor: ${type}): void;`);
    const tree = { 'a.ts': code('0') };
    const { blindSpots } = await upgrade(tree, old!, now!, [], {
      migration: migrationOf(tree, { 'a.ts': code("'0'") }),
    });
    expect(blindSpots).toEqual([{ file: 'a.ts', reason: 'rewritten-near-break', lines: [[2, 2]] }]);
  });

  async function scoreOf(isFlagged: (text: string) => boolean) {
    const findings = Object.entries(files).flatMap(([file, text]) =>
      text.split('\n').flatMap((own, index) => (isFlagged(own) ? { case: 'c', file, line: index + 1 } : [])),
    );
    const { found, falsePositives, unjudged } = judge({ ...(await made), id: 'c', source: 's' }, findings, new Map());
    const count = (batches: readonly { lines: readonly number[] }[]) => batches.flatMap(({ lines }) => lines).length;
    return { right: found.size, wrong: count(falsePositives), unjudged: count(unjudged) };
  }

  it('leave flagging every line, or every use of the package, as bad as it is', async () => {
    expect(await scoreOf(() => true)).toEqual({ right: 1, wrong: 24, unjudged: 9 });
    expect(await scoreOf((line) => line.includes('pay'))).toEqual({ right: 1, wrong: 19, unjudged: 2 });
  });
});
