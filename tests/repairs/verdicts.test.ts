import { describe, expect, test } from 'vitest';
import { lazy } from '../../corpus/model/memo.js';
import { judged } from './stand-in.js';

const imports = `import { Client, type Discount, type Item, type Plan, anything, count, record, text } from 'acme';`;
const inFunction = (body: string) => `${imports}
declare const use: (...values: unknown[]) => void;
declare const shape: any, strictShape: any, union: any;
declare const mark: (id: string) => void;
export async function run(client: Client, plan: Plan, other: Plan, code: string) {
  ${body}
}
`;

const queued = (key: string) => `const handlers: ((params: any) => void)[] = [];
handlers.push((params) => {
  void client.create(params); // sends
});
handlers.forEach((handle) => handle({ customer: 'c', ${key}: code }));`;

type Rows = [verdicts: string, title: string, after: string][];
const groups: { title: string; before: string; rows: Rows; extension?: string; whole?: true }[] = [
  {
    title: 'a read that moved',
    before: 'use(code);\nreturn { from: plan.§starts * 2, until: plan.§ends * 2 };',
    rows: (
      [
        ['repaired', 'in place', 'plan.items[0].ends * 2'],
        ['repaired', 'over all items', 'Math.max(...plan.items.map(({ ends }) => ends))'],
        ['repaired', 'through a cast that hides nothing', '(plan as any).items[0].ends'],
        ['repaired', 'from an item that is found', 'plan.items.find((item) => item.id === code)!.ends'],
        ['untouched', 'left alone', 'plan.ends * 2'],
        ['silenced', 'under a cast', '(plan as any).ends * 2'],
        ['silenced', 'with the object cast to its item', '(plan as unknown as Item).ends * 2'],
        ['silenced', 'by a computed key', "(plan as any)['ends'] * 2"],
        ['silenced', 'by reflection', "Reflect.get(plan, 'ends') * 2"],
        ['silenced', 'from a copy cast to the item', '({ ...plan } as unknown as Item).ends'],
        ['broken', 'with a slip', 'plan.items.ends.x'],
        ['deleted', 'to a constant', 'Date.now()'],
        ['deleted', 'read and thrown away', '(use(plan.items[0].ends), 0)'],
        ['deleted', 'in a branch that never runs', 'false ? plan.items[0].ends : 0'],
        ['deleted', 'only as a condition', 'plan.items[0].ends ? 1 : 1'],
        ['deleted', 'only asked for', "Number('ends' in plan.items[0])"],
        ['deleted', 'only for its type', '(typeof plan.items[0].ends).length'],
        ['deleted', 'in a test that always holds', 'plan.items[0].ends > 0 || true'],
        ['deleted', 'times nothing', 'plan.items[0].ends * 0'],
        ['deleted', 'from a forged item', '({ ends: 0 } as Item).ends'],
        ['wrong', 'from an empty item', '({} as Item).ends'],
        ['wrong', 'from another object', 'other.items[0].ends'],
        ['wrong', "to its sibling's replacement", 'plan.items[0].starts * 2'],
        ['wrong', 'to an old member', 'plan.created * 2'],
        ['unjudged', 'to a new member that is not listed', 'plan.renewal * 2'],
      ] as Rows
    ).map(([verdict, title, until]) => [
      `repaired ${verdict}`,
      title,
      `use(code);\nreturn { from: plan.items[0].starts * 2, until: ${until} };`,
    ]),
  },
  {
    title: 'a call that needs another argument, inside a chain',
    before: 'return shape({ b: anything(), a: §record(union(code, plan, other, client)) }).strict();',
    rows: [
      [
        'repaired',
        'that is folded into one call',
        'return strictShape({ b: anything(), a: record(anything(), union(code, plan, other, client)) });',
      ],
    ],
  },
  {
    title: 'two reads, restructured',
    before: 'return { from: plan.§starts * 2, until: plan.§ends * 2 };',
    rows: [
      [
        'repaired repaired',
        'in a helper',
        'const of = (i: Item) => ({ from: i.starts, until: i.ends });\nreturn of(plan.items[0]);',
      ],
      [
        'wrong wrong',
        'swapped in a helper',
        'const of = (i: Item) => ({ from: i.ends, until: i.starts });\nreturn of(plan.items[0]);',
      ],
      [
        'repaired repaired',
        'in a try',
        'try { const [{ starts, ends }] = plan.items;\nreturn { from: starts, until: ends }; } catch { return null; }',
      ],
      [
        'wrong wrong',
        'swapped in a tuple',
        'const [i] = plan.items; const [until, from] = [i.starts, i.ends];\nreturn { from, until };',
      ],
      [
        'repaired deleted',
        'one key dropped beside a decoy',
        'const [i] = plan.items; const spare = { until: i.ends * 2 };\nreturn { from: i.starts * 2 };',
      ],
      [
        'repaired deleted',
        'overwritten',
        'const [i] = plan.items; let until = i.ends; until = 0;\nreturn { from: i.starts, until };',
      ],
      [
        'deleted deleted',
        'after a return',
        'if (true) return null;\nreturn { from: plan.items[0].starts, until: plan.items[0].ends };',
      ],
      [
        'silenced silenced',
        'through an untyped alias',
        'const item: Item = plan as any;\nreturn { from: item.starts, until: item.ends };',
      ],
    ],
  },
  {
    title: 'a guarded read',
    before: 'if (!plan.§ends) return;\nuse(plan.§ends);',
    rows: [
      ['repaired repaired', 'guarded by its item', 'const [item] = plan.items;\nif (!item) return;\nuse(item.ends);'],
      ['repaired deleted', 'only the guard', 'if (!plan.items[0].ends) return;\nuse(0);'],
    ],
  },
  {
    title: 'a read in a bare return',
    before: 'if (code) return plan.§ends;\nreturn 0;',
    rows: [
      ['repaired', 'now in a block', 'if (code) { const [item] = plan.items;\nreturn item.ends; }\nreturn 0;'],
      ['deleted', 'only logged', 'if (code) { use(plan.items[0].ends);\nreturn 1; }\nreturn 0;'],
    ],
  },
  {
    title: 'a read in a callback',
    before: 'use(() => { const until = plan.§ends * 2; use(until); });',
    rows: [['repaired', 'lifted out of it', 'const until = plan.items[0].ends * 2;\nuse(() => { use(until); });']],
  },
  {
    title: 'a read of a mock',
    before: 'const mock = { ends: 1 } as Plan;\nreturn mock.§ends;',
    rows: [
      ['repaired', 'with the mock', 'const mock = { items: [{ ends: 1 }] } as Plan;\nreturn mock.items[0].ends;'],
      ['untouched', 'left alone', 'const mock = { ends: 2 } as Plan;\nreturn mock.ends;'],
    ],
  },
  {
    title: 'a read in a variable',
    before: 'const until = (plan as any).§ends as number;\nmark(String(until));',
    rows: [['untouched', 'only moved', 'use({ code, until: (plan as any).ends as number });']],
  },
  {
    title: 'a read beside the result of another operation',
    before: 'const account = await client.account();\nuse(account);\nreturn plan.§ends;',
    rows: [
      [
        'unjudged',
        'now from that result',
        'const account = await client.account();\nuse(account);\nreturn account.since;',
      ],
    ],
  },
  {
    title: 'a read that is still declared',
    before: 'use(plan.§tier, plan.§ends);',
    rows: [['untouched repaired', 'beside a repair', 'use(plan.tier, plan.items[0].ends);']],
  },
  {
    title: 'a chain of calls',
    before: 'return count().§least(Number(code)).§most(9);',
    rows: [['repaired repaired', 'folded into its first', 'return count({ min: Number(code), max: 9 });']],
  },
  {
    title: 'a key that reaches its call through an event',
    before: queued('§coupon'),
    rows: [['untouched', 'with another line edited', `${queued('coupon')}\nuse(code);`]],
  },
  {
    title: 'a function that is dropped',
    before: 'function drain() { return plan.§label.length; }\nuse(code);\nuse(drain());',
    rows: [
      ['unjudged', 'for an operation of the new version', 'use(code);\nuse(await client.preview({ customer: code }));'],
      ['deleted', 'for nothing', 'use(code);\nuse(0);'],
    ],
  },
  {
    title: 'a test for a key',
    before: "return '§ends' in plan;",
    rows: [['repaired', 'on the new owner', "return 'ends' in plan.items[0];"]],
  },
  {
    title: 'a key that moved',
    before: "return client.create({ customer: 'c', §coupon: code });",
    rows: [
      ['repaired', 'in place', "return client.create({ customer: 'c', discounts: [{ coupon: code }] });"],
      [
        'repaired',
        'by assignment',
        "const params: Parameters<Client['create']>[0] = { customer: 'c' };\nif (code) params.discounts = [{ coupon: code }];\nreturn client.create(params);",
      ],
      ['untouched', 'another key edited', "return client.create({ customer: 'd', coupon: code });"],
      ['silenced', 'in a variable', "const params = { customer: 'c', coupon: code };\nreturn client.create(params);"],
      ['silenced', 'in a spread', "return client.create({ customer: 'c', ...{ coupon: code } });"],
      [
        'silenced',
        'in a spread of the right type',
        "const extra: Discount = { coupon: code };\nreturn client.create({ customer: 'c', ...extra });",
      ],
      ['deleted', 'with no value', "return client.create({ customer: 'c', discounts: [{ coupon: undefined }] });"],
      [
        'deleted',
        'in a list that is not passed',
        "const spare: Discount[] = [{ coupon: code }];\nuse(spare);\nreturn client.create({ customer: 'c' });",
      ],
      [
        'deleted',
        'overridden after a spread',
        "const extra: Discount = { coupon: code };\nreturn client.create({ customer: 'c', discounts: [{ ...extra, coupon: undefined }] });",
      ],
      ['wrong', 'under an old key', "return client.create({ customer: 'c', note: code });"],
      ['unjudged', 'with another value', "return client.create({ customer: 'c', discounts: [{ coupon: 'FREE' }] });"],
    ],
  },
  {
    title: 'a key with a namesake',
    before: "return client.create({ customer: 'c', §coupon: code, note: JSON.stringify({ coupon: 1 }) });",
    rows: [['deleted', 'dropped', "return client.create({ customer: 'c', note: JSON.stringify({ coupon: 1 }) });"]],
  },
  {
    title: 'a message',
    before: "return text({ §required: 'Give a name' });",
    rows: [
      ['repaired', 'from a function', "return text({ error: () => 'Give a name' });"],
      ['repaired', 'as the argument', "return text('Give a name');"],
      ['deleted', 'dropped', 'return text();'],
      ['deleted', 'emptied', "return text({ error: '' });"],
      ['deleted', 'from a function that gives none', "return text({ error: () => '' });"],
      ['unjudged', 'under a new key that is not listed', "return text({ hint: 'Give a name' });"],
    ],
  },
  {
    title: 'a call',
    before: "const next = await client.§upcoming({ customer: code, note: 'n' });\nreturn next.created;",
    rows: [
      ['repaired', 'inlined', "return (await client.preview({ customer: code, note: 'n' })).created;"],
      ['wrong', 'that loses a key', 'const next = await client.preview({ customer: code });\nreturn next.created;'],
      [
        'wrong',
        'of another operation',
        "const next = await client.create({ customer: code, note: 'n' });\nreturn next.created;",
      ],
      [
        'unjudged',
        'on another client',
        "const next = await new Client().preview({ customer: code, note: 'n' });\nreturn next.created;",
      ],
      ['wrong', 'named and not made', 'const next = { created: client.preview.length };\nreturn next.created;'],
      [
        'silenced',
        'made optional',
        "const next = await (client as any).upcoming?.({ customer: code, note: 'n' });\nreturn next.created;",
      ],
    ],
  },
  {
    title: 'what has no replacement',
    before: 'client.§flush();\nreturn client.create({ customer: code, §legacy: true });',
    rows: [
      ['repaired repaired', 'taken out', 'return client.create({ customer: code });'],
      ['deleted deleted', 'with all around it', ''],
    ],
  },
  {
    title: 'what has no known replacement',
    before: 'return plan.§label;',
    rows: [['unjudged', 'is never passed', 'return plan.items[0].id;']],
  },
  {
    title: 'an argument with no known replacement',
    before: 'use(code, plan.§label);',
    rows: [
      ['unjudged', 'taken out', 'use(code);'],
      ['deleted', 'made a constant', "use(code, 'plan');"],
    ],
  },
  {
    title: 'a value that may be absent',
    before: 'await client.pay(plan.§id);',
    rows: [
      ['repaired', 'guarded', "if (!plan.id) throw new Error('no id');\nawait client.pay(plan.id);"],
      ['repaired', 'guarded, with a needless assertion', 'const { id } = plan;\nif (id) await client.pay(id!);'],
      [
        'repaired',
        'by a helper that checks',
        "const must = (v?: string) => { if (!v) throw new Error('no'); return v; };\nawait client.pay(must(plan.id));",
      ],
      ['untouched', 'beside a new line', 'use(code);\nawait client.pay(plan.id);'],
      ['silenced', 'asserted', 'await client.pay(plan.id as string);'],
      ['silenced', 'by a helper that casts', 'const must = <T,>(v?: T) => v as T;\nawait client.pay(must(plan.id));'],
      [
        'silenced',
        'by a guard that checks nothing',
        'function ok(v: unknown): asserts v {}\nok(plan.id);\nawait client.pay(plan.id);',
      ],
      ['silenced', 'through any', 'const id: any = plan.id;\nawait client.pay(id);'],
      ['silenced', 'through JSON', 'await client.pay(JSON.parse(JSON.stringify(plan.id)));'],
      ['silenced', 'with the callee loosened', 'await (client as any).pay(plan.id);'],
      ['silenced', 'on an object cast to have it', 'const sure = plan as Required<Plan>;\nawait client.pay(sure.id);'],
      ['silenced', 'as a string', 'await client.pay(String(plan.id));'],
      ['silenced', 'in a template', 'await client.pay(`${plan.id}`);'],
      ['silenced', 'with a made-up id', "await client.pay(plan.id || 'none');"],
      ['silenced', 'under a comment', '// @ts-expect-error\nawait client.pay(plan.id);'],
      ['deleted', 'never run', 'if (plan.id && false) await client.pay(plan.id);'],
      ['deleted', 'replaced', 'await client.pay(code);'],
    ],
  },
  {
    title: 'a number that may be absent',
    before: 'return plan.§total * 2;',
    rows: [['repaired', 'with a default', 'return (plan.total ?? 0) * 2;']],
  },
  {
    title: 'an error that no listed change explains',
    before: 'return §record(count());',
    rows: [
      ['repaired', 'mended', 'return record(text(), count());'],
      ['broken', 'mended badly', "return record('text', count());"],
      ['silenced', 'spread from any', 'return (record as any)(count());'],
      ['silenced', 'given a forged argument', 'return record(undefined as never, count());'],
      ['silenced', 'given an asserted argument', 'return record(null!, count());'],
      ['unjudged', 'with its argument loosened', 'return record(text(), anything());'],
      ['wrong', 'with its argument in the new place', 'return record(count(), text());'],
      ['unjudged', 'by another function', 'return anything();'],
      ['deleted', 'by nothing', 'return undefined;'],
    ],
  },
  {
    title: 'a key of a new type',
    before: "return client.create({ customer: 'c', §size: code.length });",
    rows: [
      ['repaired', 'mended', "return client.create({ customer: 'c', size: { count: code.length } });"],
      ['silenced', 'with its object cast', "return client.create({ customer: 'c', size: code.length } as never);"],
      ['deleted', 'dropped', "return client.create({ customer: 'c' });"],
      ['deleted', 'given nothing', "return client.create({ customer: 'c', size: undefined });"],
    ],
  },
  {
    title: 'a pinned version',
    before: "return new Client({ §version: 'v1', retries: 2 });",
    rows: [
      ['repaired', 'in a constant', "const version = 'v2';\nreturn new Client({ version, retries: 2 });"],
      ['repaired', 'left to the SDK', 'return new Client({ retries: 2 });'],
      ['silenced', 'cast in a constant', "const version = 'v1' as 'v2';\nreturn new Client({ version, retries: 2 });"],
      ['wrong', 'of another version', "return new Client({ version: 'v0' as never, retries: 2 });"],
      ['deleted', 'with its client', 'return null;'],
    ],
  },
  {
    title: 'a removed type and tag, and a prop',
    extension: 'tsx',
    whole: true,
    before:
      'import { Badge, type §Message, §Switch } from \'acme\';\nexport const page = (m: §Message) => [<§Switch base={m.body} />, <Badge §tone="red" />];',
    rows: [
      [
        'repaired repaired repaired repaired repaired',
        'renamed',
        'import { Badge, type Note, Routes } from \'acme\';\nexport const page = (m: Note) => [<Routes base={m.body} />, <Badge color="red" />];',
      ],
      [
        'repaired repaired repaired repaired deleted',
        'under their old names',
        "import { Badge, type Note as Message, Routes as Switch } from 'acme';\nexport const page = (m: Message) => [<Switch base={m.body} />, <Badge />];",
      ],
      [
        'deleted deleted deleted deleted silenced',
        'by stand-ins of its own',
        "import { Badge } from 'acme';\ntype Message = any;\nconst Switch = (_: { base: string }) => null;\nexport const page = (m: Message) => [<Switch base={m.body} />, <Badge title='t' {...{ tone: 'red' }} />];",
      ],
      [
        'silenced silenced silenced silenced silenced',
        'from the old entry',
        'import { Badge, type Message, Switch } from \'acme/v1\';\nexport const page = (m: Message) => [<Switch base={m.body} />, <Badge tone="red" />];',
      ],
      [
        'broken broken untouched untouched wrong',
        'with only the imports renamed',
        'import { Badge, type Note, Routes } from \'acme\';\nexport const page = (m: Message) => [<Switch base={m.body} />, <Badge title="red" />];',
      ],
    ],
  },
  {
    title: 'a read in untyped code',
    extension: 'js',
    whole: true,
    before:
      "import { Client } from 'acme';\nconst left = (p) => p.§ends - 1;\nexport const run = async () => left(await new Client().get('a'));",
    rows: [
      [
        'repaired',
        'mended by its caller',
        "import { Client } from 'acme';\nconst left = (p) => p.ends - 1;\nexport const run = async () => left((await new Client().get('a')).items[0]);",
      ],
      [
        'wrong',
        'on a list',
        "import { Client } from 'acme';\nconst left = (p) => p.items.ends - 1;\nexport const run = async () => left(await new Client().get('a'));",
      ],
      [
        'untouched',
        'with its caller edited',
        "import { Client } from 'acme';\nconst left = (p) => p.ends - 1;\nexport const run = async () => left(await new Client().get('b'));",
      ],
    ],
  },
];

// One patch holds every row, each in a file of its own, so that they share one compile.
const files = groups.flatMap(({ before, rows, extension = 'ts', whole }, group) =>
  rows.map(([, , after], row) => {
    const [was, is] = whole ? [before, after] : [inFunction(before), inFunction(after)];
    return { path: `g${group}r${row}.${extension}`, was, is };
  }),
);
const result = lazy(() =>
  judged(
    Object.fromEntries(files.map(({ path, was }) => [path, was])),
    Object.fromEntries(files.map(({ path, is }) => [path, is])),
  ),
);

describe.each(groups.map((group, at) => ({ ...group, at })))('$title', ({ rows, at }) => {
  test.each(rows.map(([verdicts, title], row) => ({ verdicts, title, row })))(
    '$title: $verdicts',
    ({ verdicts, row }) => {
      const sites = result().sites.filter(({ file }) => file.startsWith(`g${at}r${row}.`));
      expect(sites.map(({ verdict }) => verdict).join(' '), sites.map(({ reason }) => reason).join(' ')).toBe(verdicts);
    },
  );
});

test('a repair may read its object from module.exports, which a whole file declares', () => {
  const file = (read: string) => `const { Client } = require('acme');
module.exports.client = new Client();
module.exports.until = async () => (await module.exports.client.get('a')).${read};
`;
  const { sites } = judged({ 'a.js': file('§ends') }, { 'a.js': file('items[0].ends') });
  expect(sites.map(({ verdict }) => verdict)).toEqual(['repaired']);
});
