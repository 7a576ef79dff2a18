import type { Change } from '../../corpus/model/change.js';
import type { ManifestContent } from '../../src/manifest/render.js';

const sdk = { name: 'acme', version: '1.0.0', integrity: 'sha512-one' };
const change = (id: string, element: string): Change => ({
  id,
  element,
  kind: 'response-property-removed',
  severity: 'breaking',
});
const amount = { ...change('aaaaaaaaaaaa', 'Charge.amount'), operation: 'GET /v1/charges/{id}' };
const status = change('bbbbbbbbbbbb', 'Charge.status');
const edits = [
  { file: 'src/pay.ts', start: 4, end: 4, text: 'second\n' },
  { file: 'src/pay.ts', start: 4, end: 4, text: 'first\t"é"\n' },
];
const trace = { resourceSpans: [{ name: 'GET /v1/charges/{id}' }] };
const site = { file: 'src/pay.ts', line: 3, column: 7, rung: 'static' as const, calls: [] };
const comment = { ...site, line: 9, verdict: 'unaffected' as const, evidence: [], reason: 'comment' as const };

/** One of everything that a manifest can hold, in the order in which it loads. */
export const sampleManifest: ManifestContent = {
  name: 'sample',
  seed: 7,
  generator: '0.1.0',
  compiler: '6.0.2',
  sources: [
    {
      id: 's1',
      name: 'acme/shop',
      pin: { kind: 'git', repo: 'acme/shop', commit: 'a'.repeat(40), tree: 'b'.repeat(40) },
      directory: '.',
      content: 'c'.repeat(64),
      licence: 'MIT',
      sdk: { ...sdk, from: 'lockfile' },
      omitted: [{ file: 'App.vue', reason: 'unsupported-syntax' }],
      subsets: ['quick'],
    },
    {
      id: 's2',
      name: 'billing@2.0.0',
      pin: { kind: 'npm', name: 'billing', version: '2.0.0', integrity: 'sha512-billing' },
      directory: 'lib',
      content: 'd'.repeat(64),
      licence: 'none',
      sdk: { ...sdk, from: 'range' },
      omitted: [],
    },
  ],
  cases: [
    {
      id: 'case00000001',
      source: 's1',
      origin: 'injected',
      changes: [amount, status],
      edits,
      after: { kind: 'edited', edits: [{ file: 'index.d.ts', start: 10, end: 25, text: '' }] },
      trace,
      partial: false,
      labels: [
        {
          ...site,
          change: amount.id,
          verdict: 'affected',
          evidence: ['symbol', 'compiler'],
          calls: [
            { file: 'src/pay.ts', line: 1, calleeLine: 2 },
            { file: 'src/a b\t.ts', line: 5, calleeLine: 5 },
          ],
          carrier: 'read-result',
        },
        { ...comment, change: amount.id },
        { ...comment, change: status.id },
      ],
    },
    {
      id: 'case00000002',
      source: 's1',
      origin: 'injected',
      changes: [status],
      edits,
      after: { kind: 'edited', edits: [] },
      trace,
      partial: false,
      labels: [{ ...comment, change: status.id }],
    },
    {
      id: 'case00000003',
      source: 's2',
      origin: 'release',
      changes: [amount, change('my own: id', 'Charge.paid')],
      edits: [],
      after: { kind: 'published', package: { ...sdk, version: '2.0.0', integrity: 'sha512-two' } },
      companions: [{ before: { ...sdk, name: '@acme/ui' }, after: { ...sdk, name: '@acme/ui', version: '3.0.0' } }],
      partial: true,
      migration: { commit: 'e'.repeat(40), status: 'isolated' },
      credit: 'the billing project',
      labels: [
        {
          ...site,
          change: 'my own: id',
          file: '12\n"odd".ts',
          verdict: 'unknown',
          evidence: ['compiler'],
          reason: 'follow-on',
          follows: { file: 'index.ts', line: 1 },
          rule: 'paid',
        },
      ],
    },
  ],
  exclusions: [
    { scope: 'repository', source: 'acme/gone', reason: 'repository-missing' },
    { scope: 'pairs', source: 'acme/shop', origin: 'contract', reason: 'over-budget', count: 4, subsets: ['quick'] },
  ],
};
