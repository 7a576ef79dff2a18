import { describe, expect, it } from 'vitest';
import { judge } from '../../../scorer/match/judge.js';
import { type Draft, expectMarked, tsconfig, upgrade } from './marked.js';

const strict = { 'tsconfig.json': tsconfig({ strict: true, jsx: 'preserve' }) };

/** The lines of a file where one finding, alone, is a true positive. */
function linesThatScore(draft: Draft, file: string, text: string): number[] {
  const scores = (line: number) =>
    judge({ ...draft, id: 'c', source: 's' }, [{ case: 'c', file, line }], new Map()).found.size > 0;
  return text.split('\n').flatMap((_, index) => (scores(index + 1) ? index + 1 : []));
}

describe('an error only follows', () => {
  it('from a call that now gives a promise, which is then the site', async () => {
    const code = `import { convert } from 'pay';
      const all = convert(); //= affected
      export const count = all.length; //= follow-on
      export const given: { list: string[] } = {
        list: all, //= follow-on
      };`;
    const convert = (type: string) => `export function convert(): ${type};`;
    await expectMarked({ ...strict, 'a.ts': code }, convert('string[]'), convert('Promise<string[]>'));
  });

  it('from a test for undefined of what is now null', async () => {
    const code = `import { find } from 'pay';
      export function touch(): void {
        const row = find();
        if (row === undefined) return; //= affected
        row.seen = true; //= follow-on
      }`;
    const find = (absent: string) => `export function find(): { seen: boolean } | ${absent};`;
    const { labels } = await upgrade({ ...strict, 'a.ts': code }, find('undefined'), find('null'));
    expect(labels.filter(({ verdict }) => verdict === 'affected').map(({ line }) => line)).toEqual([4]);
    expect(labels.find(({ line }) => line === 5)).toMatchObject({ reason: 'follow-on', follows: { line: 4 } });
  });

  it("from a prop that a component's type no longer has, whose annotation is an anchor", async () => {
    const code = `import type { FC } from 'pay';
      const Box: FC<{ id: 1 }> = (
        { children }, //= affected
      ) => children;
      export const box = <Box id={1}>a</Box>; //= follow-on`;
    const fc = (more: string) => `export type FC<P> = (props: P${more}) => any;
      declare global { namespace JSX { interface ElementChildrenAttribute { children: {} } } }`;
    const draft = await expectMarked({ ...strict, 'a.tsx': code }, fc(' & { children?: string }'), fc(''));
    expect(linesThatScore(draft, 'a.tsx', code)).toEqual([2, 3]);
  });

  it('from a cast to a type that is gone', async () => {
    const code = `import type * as pay from 'pay';
      const tag = 'h1' as keyof pay.Tags; //= affected
      export const name: string = tag; //= follow-on`;
    await expectMarked({ ...strict, 'a.ts': code }, 'export interface Tags { h1: 1 }', 'export const one: 1;');
  });

  it('from a base class that is gone, and not from one that lost a member', async () => {
    const code = (follows: string, site: string) => `import { Base } from 'pay'; ${site}
      export class Own extends Base { ${site}
        override start(): number { //= ${follows}
          return 1;
        }
      }`;
    const old = 'export class Base { id: 1; start(): number }';
    await expectMarked({ ...strict, 'a.ts': code('follow-on', '//= affected') }, old, 'export class Other {}');
    const kept = await upgrade({ ...strict, 'a.ts': code('affected', '') }, old, 'export class Base { id: 1 }');
    expect(kept.labels.filter(({ verdict }) => verdict === 'affected').map(({ line }) => line)).toEqual([3]);
  });
});

it('an error stands on its own if it is about a key or a member, and not about the value beside it', async () => {
  const code = `import * as pay from 'pay';
    const id = 'a' as pay.Id;
    pay.send(1, id);
    export class Own extends pay.Base {
      row = { seen: pay.seen() };
      run() { return this.row.seen.at; }
    }
    const found = pay.find();
    export const plan = found === undefined ? '' :
      found?.plan.id;`;
  const old = `export type Id = string; export class Base {} export function send(a: 1, b: string): void;
    export function seen<T = 1>(): T extends 1 ? { at: 1 } : 0; export function find(): { plan: { id: 1 } } | undefined;`;
  const now = `export function send(a: 1): void;
    export function seen<T = 1>(): T extends 1 ? { on: 1 } : 0; export function find(): { plan?: { id: 1 } } | null;`;
  const { labels } = await upgrade({ ...strict, 'a.ts': code }, old, now);
  const lines = labels.filter(({ verdict }) => verdict === 'affected').map(({ line }) => line);
  expect([...new Set(lines)]).toEqual([2, 3, 4, 6, 9, 10]);
});

it("an error on a callback's parameter stands on its own under an annotation, whatever key beside it is broken", async () => {
  const code = `import type { Column } from 'pay';
    export const column: Column = {
      hide: true,
      format: (cell) => cell.value,
    };`;
  const old = 'export interface Column { hide?: boolean; format(cell: { value: 1 }): 1 }';
  const { labels } = await upgrade(
    { ...strict, 'a.ts': code },
    old,
    'export interface Column { format(value: never): 1 }',
  );
  expect([...new Set(labels.filter(({ verdict }) => verdict === 'affected').map(({ line }) => line))]).toEqual([3, 4]);
});

describe('a break has an anchor', () => {
  it("on the package's type in the annotation that a value no longer fits, and on no other", async () => {
    const code = `import { make, type Ref } from 'pay';
      function watch(
        ref: Ref<string>,
        other?: Ref<number>,
      ) {}
      interface Props {
        ref: Ref<string>;
        spare?: Ref<string>;
      }
      const made = make();
      watch(made);
      export const props: Props = {
        ref: made,
      };`;
    const old = 'export interface Ref<T> { now: T | null } export function make(): Ref<string>;';
    const now = 'export interface Ref<T> { now: T } export function make(): Ref<string | null>;';
    const draft = await upgrade({ ...strict, 'a.ts': code }, old, now);
    expect(linesThatScore(draft, 'a.ts', code)).toEqual([3, 7, 10, 11, 13]);
  });

  it("on a generic call that gave the value, and on its function's result type", async () => {
    const code = `import { params, type Box } from 'pay';
      const { id } = params<{ id: string }>();
      export const name: string = id;
      export function box(
      ): Box<string> {
        const made = { now: null };
        return made;
      }`;
    const old = 'export function params<T>(): T; export interface Box<T> { now: T | null }';
    const now = 'export function params<T>(): Partial<T>; export interface Box<T> { now: T }';
    const draft = await upgrade({ ...strict, 'a.ts': code }, old, now);
    expect(linesThatScore(draft, 'a.ts', code)).toEqual([2, 3, 5, 7]);
  });

  it('on the first line and the names of an import of a module that is gone', async () => {
    const code = "import {\n  a,\n} from 'pay/old';\nimport 'pay';";
    const index = { 'index.d.ts': 'export const one: 1;' };
    const draft = await upgrade({ 'a.ts': code }, { ...index, 'old.d.ts': 'export const a: 1;' }, index);
    expect(linesThatScore(draft, 'a.ts', code)).toEqual([1, 2, 3]);
  });

  it('on the key that fits no overload', async () => {
    const code = "import { when } from 'pay';\nwhen('a', {\n  is: 1,\n  next: 'b',\n});";
    const when = (next: string) => `export function when(key: string, how: (value: 1) => void): void;
      export function when(how: object): void;
      export function when(key: string, how: { is: number; next: ${next} }): void;`;
    const draft = await upgrade({ ...strict, 'a.ts': code }, when('string'), when('() => string'));
    expect(linesThatScore(draft, 'a.ts', code)).toEqual([2, 4]);
  });
});

it('a call with too many arguments is a site, beside the removed key that another file gives it', async () => {
  const files = {
    'a.ts': `import { query, type Options } from 'pay';
      export const own = (options: Options) => query('key', 1, options);`,
    'b.ts': "import { own } from './a';\nown({ keep: true });",
  };
  const old =
    'export interface Options { keep?: boolean; id?: 1 } export function query(a: string, b: 1, c: Options): void;';
  const now = 'export interface Options { id?: 1 } export function query(options: Options): void;';
  const { labels } = await upgrade({ ...strict, ...files }, old, now);
  const sites = labels.filter(({ verdict }) => verdict === 'affected').map(({ file, line }) => `${file}:${line}`);
  expect(sites).toEqual(['a.ts:2', 'b.ts:2']);
});

it('each removed key of a mock is a site where the compiler checks it, and not under a cast', async () => {
  const code = `import type { Bill } from 'pay';
    export const checked: Bill = {
      id: 1,
      paid: true, //= affected
      due: 2, //= affected
      last: { //= affected
        id: 1, //= follow-on
        paid: false, //= mock-or-copy
      },
    };
    export const cast = {
      id: 1,
      paid: true, //= undecided-use
    } as Bill;`;
  const bill = (more: string) => `export interface Bill { id: 1; ${more} } export function last(): Bill;`;
  await expectMarked({ ...strict, 'a.ts': code }, bill('paid?: boolean; due?: number; last?: Bill'), bill(''));
});
