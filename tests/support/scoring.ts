import type { Change } from '../../corpus/model/change.js';
import type { Label } from '../../corpus/model/label.js';
import type { Case, Manifest, Source } from '../../corpus/model/manifest.js';
import { type CaseStatus, detectorFactsSchema, type Finding, type Run } from '../../corpus/model/run.js';
import { score } from '../../scorer/score.js';

export const changes: Change[] = [
  { id: 'amount', element: 'Charge.amount', kind: 'response-property-removed', severity: 'breaking' },
  { id: 'coupon', element: 'ChargeParams.coupon', kind: 'request-property-removed', severity: 'breaking' },
  { id: 'old', element: 'charges.old', kind: 'element-deprecated', severity: 'deprecated' },
  { id: 'retry', element: 'charges.create', kind: 'behavior-changed', severity: 'behavior' },
];

export function affected(line: number, rest: Partial<Label> = {}): Label {
  const evidence: Label['evidence'] = ['symbol'];
  return {
    change: 'amount',
    file: 'a.ts',
    line,
    column: 1,
    verdict: 'affected',
    rung: 'static',
    evidence,
    calls: [],
    ...rest,
  };
}
export const unaffected = (line: number, rest: Partial<Label> = {}) =>
  affected(line, { verdict: 'unaffected', reason: 'other-type', ...rest });
export const unknown = (line: number, rest: Partial<Label> = {}) =>
  affected(line, { verdict: 'unknown', reason: 'untyped-data', ...rest });
export const inCall = (line: number, calleeLine = line) => ({ calls: [{ file: 'a.ts', line, calleeLine }] });

/** Lines 1 to `count`. */
export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** Its source is `acme/<id>`, unless another is given. A source named `./x` is a fixture. */
export function caseWith(id: string, labels: Label[], rest: Partial<Case> = {}): Case {
  const after: Case['after'] = { kind: 'edited', edits: [] };
  return { id, source: `acme/${id}`, origin: 'contract', changes, edits: [], after, partial: false, labels, ...rest };
}

function sourceNamed(id: string): Source {
  const [name = id] = id.split('#');
  return {
    id,
    name,
    pin: name.startsWith('./')
      ? { kind: 'fixture', path: name }
      : { kind: 'git', repo: name, commit: 'a'.repeat(40), tree: 'b'.repeat(40) },
    directory: '.',
    content: 'c'.repeat(64),
    licence: 'MIT',
    sdk: { name: 'acme', version: '1.0.0', integrity: 'sha512-one', from: 'lockfile' },
    omitted: [],
  };
}

export function manifestOf(cases: Case[], rest: Partial<Manifest> = {}): Manifest {
  const sources = [...new Set(cases.map(({ source }) => source))].map(sourceNamed);
  return {
    digest: 'sha256:test',
    name: 'test',
    seed: 1,
    generator: '0',
    compiler: '0',
    sources,
    cases,
    exclusions: [],
    ...rest,
  };
}

/** A line of a.ts, or a finding with only what differs from that. */
export type Said = number | (Partial<Finding> & { line: number });
/** By case: what the detector said, or how it failed. A case that is left out never ran. */
export type Outcomes = Record<string, Said[] | CaseStatus>;

export function runOf(manifest: Manifest, repeats: Outcomes[], detector: object = {}): Run {
  const finding = (id: string, said: Said): Finding => ({
    case: id,
    file: 'a.ts',
    ...(typeof said === 'number' ? { line: said } : said),
  });
  return {
    manifest: manifest.digest,
    detector: detectorFactsSchema.parse({ name: 'mine', ...detector }),
    repeats: repeats.map((outcomes) =>
      Object.entries(outcomes).map(([id, outcome]) =>
        typeof outcome === 'string'
          ? { case: id, status: outcome, cause: 'boom', findings: [] }
          : { case: id, status: 'scored', findings: outcome.map((said) => finding(id, said)) },
      ),
    ),
  };
}

export const scoreOf = (manifest: Manifest, outcomes: Outcomes, detector?: object) =>
  score(manifest, runOf(manifest, [outcomes], detector));
