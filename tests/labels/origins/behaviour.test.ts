import { describe, expect, it } from 'vitest';
import { parseGuide, shippedGuides } from '../../../src/api/guides/guides.js';
import { packageOf } from '../../api/changes/packages.js';
import { casesOf } from './release-setting.js';

const declarations = `
  export interface Options { mode?: string; deep?: { on?: boolean } }
  export interface Schema { trim(): Schema; fallback(value?: string): Schema; optional(): Schema }
  export function route(path: string | string[] | RegExp, options?: Options): void;
  export function send(body: unknown): void;
  export function text(): Schema;
  export function memo<T>(component: T): T & { defaultProps?: object };
  export function Link(props: { children?: unknown; legacy?: boolean }): null;
  export const request: { query: object };
  export interface Maker { (id: string): void; chat(id: string): void }
  export const make: Maker;
  export type Commands = { run(): void };
  export const commands: Commands;
  export function group<T>(shape: T): { shape: T; loose(): void };`;
const installed = { before: { packages: new Map() }, after: { packages: new Map() } };
const head = "import { group, Link, make, memo, request, route, send, text } from 'web';";

/** The verdict on each line that has one, by `file:line`. */
async function verdicts(changes: string, files: Record<string, string>): Promise<Record<string, string>> {
  const guides = [{ name: 'web-2.yaml', text: changes.replace(/^package: .*\nmajor: .*/, 'package: web\nmajor: 2') }];
  const [sdk, to] = [packageOf('1.0.0', declarations, 'web'), packageOf('2.0.0', declarations, 'web')];
  const { cases } = await casesOf({ 'uses.ts': head, ...files }, { to, guides, installed }, { sdk, vendor: 'web' });
  const precedence = ['unaffected', 'unknown', 'affected'];
  const labels = (cases[0]?.labels ?? []).toSorted(
    (a, b) => precedence.indexOf(a.verdict) - precedence.indexOf(b.verdict),
  );
  return Object.fromEntries(labels.map(({ file, line, verdict }) => [`${file}:${line}`, verdict]));
}

const guideOf = (change: string): string => `package: web\nmajor: 2\nchanges: [${change}]`;

/** Each row is a line of code, and its verdict if it should have one. */
async function expectRows(change: string, rows: readonly (readonly [string, string?])[]): Promise<void> {
  const got = await verdicts(guideOf(change), { 'a.tsx': [head, ...rows.map(([code]) => code)].join('\n') });
  expect(rows.map(([code], index) => [code, got[`a.tsx:${index + 2}`]])).toEqual(
    rows.map(([code, want]) => [code, want]),
  );
}

describe('a condition', () => {
  it('matches a string, through constants, lists and templates', () =>
    expectRows("{ element: route, when: { argument: 1, matches: '\\*$' } }", [
      ["route('/*');", 'affected'],
      ["route('/:id');", 'unaffected'],
      ["const all = '*'; declare const base: string;", 'unknown'],
      ['route(all);', 'affected'],
      ["route(['/a', '/b/*']);", 'affected'],
      [`route(\`\${base}/*\`);`, 'affected'],
      [`route(\`/a/\${base}\`);`, 'unknown'],
      ['route(base);', 'unknown'],
      ["route(base ? '*' : '/');", 'unknown'],
      ['route(/.*/);', 'unaffected'],
    ]));

  it('sees a key that is omitted, and doubts an object that it cannot see into', () =>
    expectRows('{ element: route, when: { argument: 2, key: deep.on, is: omitted } }', [
      ["route('/');", 'affected'],
      ["route('/', { deep: {} });", 'affected'],
      ["route('/', { deep: { on: undefined } });", 'affected'],
      ['const deep = { on: true };'],
      ["route('/', { deep });", 'unaffected'],
      ["route('/', JSON.parse(''));", 'unknown'],
      ["route(...(['/'] as [string]));", 'unknown'],
    ]));

  it('tells the kind of a value', () =>
    expectRows('{ element: send, when: { argument: 1, is: number } }', [
      ['send(404);', 'affected'],
      ["send('404');", 'unaffected'],
      ["send(JSON.parse(''));", 'unknown'],
      ['const local = { send(_body: number) {} };'],
      ['local.send(404);'],
    ]));

  it("compares a key's own value", () =>
    expectRows('{ element: Options.mode, when: { equals: old } }', [
      ["route('/', { mode: 'old' });", 'affected'],
      ["route('/', { mode: 'new' });", 'unaffected'],
    ]));

  it('tells an assignment from a read', () =>
    expectRows('{ element: request.query, when: { is: assigned } }', [
      ['request.query = {};', 'affected'],
      ['send(request.query);', 'unaffected'],
      ['const mock = {} as typeof request;'],
      ['mock.query = {};', 'unknown'],
    ]));

  it('looks back along a chain of calls', () =>
    expectRows('{ element: Schema.optional, when: { follows: [fallback], argument: 1, is: passed } }', [
      ["const named = text().fallback('a');"],
      ['named.trim().optional();', 'affected'],
      ['text().fallback().optional();', 'unaffected'],
      ['text().optional();', 'unaffected'],
      ['export const any = (schema: typeof named) => schema.optional();', 'unknown'],
    ]));

  it("holds only with all the others, and sees a tag's child", () =>
    expectRows('{ element: Link, when: [{ child: a }, { argument: 1, key: legacy, is: omitted }] }', [
      ['<Link><a /></Link>;', 'affected'],
      ['<Link legacy><a /></Link>;', 'unaffected'],
      ['<Link>home</Link>;', 'unaffected'],
      ['<Link>{request}</Link>;', 'unknown'],
    ]));

  it('takes what stands between two tags for the key children', () =>
    expectRows('{ element: Link, when: { argument: 1, key: children, is: passed } }', [
      ['<Link>home</Link>;', 'affected'],
      ['<Link />;', 'unaffected'],
    ]));

  it('counts the parameters of the last argument', () =>
    expectRows('{ element: send, when: { argument: last, parameters: 0 } }', [
      ['send(() => {});', 'affected'],
      ['send((error: unknown) => error);', 'unaffected'],
      ['send(1);', 'unaffected'],
    ]));

  it('is overruled by an exception, and left open by a doubt', () =>
    expectRows('{ element: route, unless: { argument: 1, equals: a }, doubt: { argument: 2, is: passed } }', [
      ["route('b');", 'affected'],
      ["route('a', {});", 'unaffected'],
      ["route('b', {});", 'unknown'],
      ['route(String(1));', 'unknown'],
    ]));

  it("asks about the site's file, and the files of its project", async () => {
    const call = `${head}\nsend(1);`;
    const change = `{ element: send, when: { path: ['app/**'] }, unless: [{ text: '^// off' }, { file: [./safe.*] }],
      doubt: { file: [web.config.*], text: legacy } }`;
    expect(
      await verdicts(guideOf(change), {
        ...{
          'a.ts': call,
          'app/a.ts': call,
          'app/off.ts': `${call}\n// off`,
          'app/b/a.ts': call,
          'app/b/safe.txt': '',
        },
        ...{ 'old/package.json': '{}', 'old/app/a.ts': call, 'old/web.config.txt': 'legacy' },
      }),
    ).toEqual({
      'a.ts:2': 'unaffected',
      'app/a.ts:2': 'affected',
      'app/off.ts:2': 'unaffected',
      'app/b/a.ts:2': 'unaffected',
      'old/app/a.ts:2': 'unknown',
    });
  });

  it('leaves every site unknown where the guide says that code cannot show it', () =>
    expectRows('{ element: send, undecidable: true }', [['send(1);', 'unknown']]));
});

describe('a convention', () => {
  it("finds a property of a function, and not a class's", () =>
    expectRows("{ element: defaultProps, in: { files: ['**'], functionProperty: defaultProps } }", [
      ['function A() {} class B { static defaultProps: object } const C = memo(() => null); declare const D: any;'],
      ['A.defaultProps = {};', 'affected'],
      ['B.defaultProps = {};', 'unaffected'],
      ['C.defaultProps = {};', 'affected'],
      ['D.defaultProps = {};', 'unknown'],
    ]));

  it('finds a member of a derived class, or one that is assigned', () =>
    expectRows("{ element: legacy, in: { files: ['**'], member: [legacy] } }", [
      ['class A { static legacy = 1 }'],
      ['class B extends A { static legacy = 1 }', 'affected'],
      ['B.legacy = 2;', 'affected'],
      ['A.legacy = 2;', 'unaffected'],
    ]));

  it('finds the calls of a global, and not of a local of its name', () =>
    expectRows("{ element: load, in: { files: ['**'], global: load }, when: { argument: 2, is: omitted } }", [
      ["load('/');", 'affected'],
      ["load('/', {});", 'unaffected'],
      ["((load: Function) => load('/'))(send);"],
    ]));

  it('finds a method by the types inside what it is called on', () =>
    expectRows(
      "{ element: loose, in: { files: ['**'], method: loose }, when: { argument: this, key: shape.*, type: [Schema] } }",
      [
        ['group({ a: 1, b: text() }).loose();', 'affected'],
        ['group({ a: 1 }).loose();', 'unaffected'],
        ["JSON.parse('').loose();", 'unknown'],
      ],
    ));

  it('finds the calls of a value by its type', () =>
    expectRows("{ element: Maker, in: { files: ['**'], callable: Maker } }", [
      ['const own = make;'],
      ["own('a');", 'affected'],
      ["own.chat('a');"],
    ]));

  it('finds the uses of an export that has no types, however it is imported', () =>
    expectRows("{ element: client, in: { files: ['**'], imports: made, names: [Client] } }", [
      ["import { Client as Own, other } from 'made';", 'affected'],
      ["import * as all from 'made';"],
      ["const { Client } = require('made');", 'affected'],
      ["const Taken = require('made').Client;", 'affected'],
      ['new Own();', 'affected'],
      ['new all.Client();', 'affected'],
      ['new Client(); new Taken();', 'affected'],
      ['other(all.other);'],
      ['function own(Own: () => void) { Own(); }'],
    ]));

  it('knows a type by the name of its alias', () =>
    expectRows("{ element: run, in: { files: ['**'], method: run }, when: { argument: this, type: [Commands] } }", [
      ["import { commands } from 'web';"],
      ['commands.run();', 'affected'],
    ]));

  it('finds the import of a module and the uses of all its exports', () =>
    expectRows("{ element: icons, in: { files: ['**'], imports: web/old, names: ['*'] } }", [
      ['import {'],
      ['  Bell,'],
      ["} from 'web/old';", 'affected'],
      ['send(Bell);', 'affected'],
    ]));

  it('tests the call or tag that uses such an export', () =>
    expectRows(
      "{ element: fade, in: { files: ['**'], imports: fade/react, names: [default] }, when: { argument: 1, key: node, is: omitted } }",
      [
        ["import Fade from 'fade/react';", 'unknown'],
        ["import Other from 'fade/vue';"],
        ['const a = <Fade on>', 'affected'],
        ['</Fade>;'],
        ['const b = <Fade node={a} />;', 'unaffected'],
        ['const c = <Other />;'],
      ],
    ));

  it('finds a text on its own line of a string, and not in a comment or a name', () =>
    expectRows("{ element: messages, in: { files: ['**'], string: 'Expected \\w+, received' } }", [
      ["send('Expected string, received number');", 'affected'],
      ['send(`[ first,'],
      ['  Expected date, received null ]`);', 'affected'],
      ['// Expected string, received number'],
      ["send('Expected a string');"],
    ]));

  it('finds the imports of a package', () =>
    expectRows("{ element: fonts, in: { files: ['**'], imports: '@web/font' } }", [
      ["import '@web/font/local';", 'affected'],
      ["import '@web/fonts';"],
    ]));

  it("finds what Next's guide says of pages, routes and settings, in projects that use the package", async () => {
    const shipped = shippedGuides(['next']).filter(({ name }) => name === 'next-15.yaml');
    const changes = shipped.flatMap((file) => parseGuide(file).changes).filter((change) => change.in);
    const next = guideOf(changes.map((change) => JSON.stringify(change)).join());
    const page = 'export default function Page({ params }) {\nreturn params.id; }';
    expect(
      await verdicts(next, {
        'package.json': '{ "dependencies": { "web": "1" } }',
        'app/(shop)/[id]/page.js': page,
        'app/done/page.js': 'export default async ({ params }) => (await params).id;',
        'app/passed/page.js': 'export default (props) => String(props.params);',
        'app/typed/page.tsx': 'const Page = (props: { params: { id: string } }) => null;\nexport default Page;',
        'app/route.js': 'export function GET(request, context) { const { id } = context.params; }',
        'app/now/route.js': 'export const GET = () => Date.now();',
        'app/[id]/route.js': 'export const GET = () => Date.now();',
        'app/news/page.js': "export default () => fetch('/');",
        'app/news/list.js': "export default () => fetch('/');",
        'app/live/page.js': "'use client'; export default () => fetch('/');",
        'app/card.js': page,
        'other/package.json': '{}',
        'other/app/page.js': page,
        'next.config.js':
          'module.exports = wrap({\n...(on && { swcMinify: true }),\nplugin: { swcMinify: true },\n}, { swcMinify: true });',
        'lib/next.config.js': 'module.exports = { swcMinify: true };',
      }),
    ).toEqual({
      'app/(shop)/[id]/page.js:1': 'affected',
      'app/(shop)/[id]/page.js:2': 'unknown',
      'app/done/page.js:1': 'unaffected',
      'app/passed/page.js:1': 'unknown',
      'app/typed/page.tsx:1': 'affected',
      'app/route.js:1': 'affected',
      'app/now/route.js:1': 'affected',
      'app/[id]/route.js:1': 'unaffected',
      'app/news/page.js:1': 'affected',
      'app/news/list.js:1': 'unknown',
      'app/live/page.js:1': 'unaffected',
      'other/app/page.js:1': 'unknown',
      'other/app/page.js:2': 'unknown',
      'next.config.js:2': 'affected',
    });
  });
});
