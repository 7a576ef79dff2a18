/** The closed lists. Their order is the order in which tables show them. */

export const origins = ['contract', 'injected', 'release', 'imported'] as const;
export type Origin = (typeof origins)[number];

export const isSynthetic = (origin: Origin): boolean => origin === 'contract' || origin === 'injected';

export const rungs = ['static', 'resolved', 'observed'] as const;
export type Rung = (typeof rungs)[number];

/** A finding that claims no rung is `unresolved`. */
export const findingRungs = [...rungs, 'unresolved'] as const;
export type FindingRung = (typeof findingRungs)[number];

export const verdicts = ['affected', 'unaffected', 'unknown'] as const;
export type Verdict = (typeof verdicts)[number];

export const severities = ['breaking', 'deprecated', 'behavior'] as const;
export type Severity = (typeof severities)[number];

export const evidenceKinds = ['symbol', 'flow', 'compiler', 'constructed', 'wire', 'repair', 'imported'] as const;
export type Evidence = (typeof evidenceKinds)[number];

/** Kinds that have a mutator. An id that oasdiff also has means the same here. */
export const syntheticKinds = [
  'request-property-removed',
  'response-property-removed',
  'operation-removed',
  'request-property-renamed',
  'response-property-renamed',
  'operation-renamed',
  'response-property-moved',
  'request-property-became-required',
  'request-property-enum-value-removed',
  'response-property-enum-value-removed',
  'request-property-type-changed',
  'response-property-type-changed',
  'response-property-became-nullable',
  'response-property-became-optional',
] as const;
export type SyntheticKind = (typeof syntheticKinds)[number];

/** Kinds that only a real release has. */
const releaseKinds = [
  'export-removed',
  'signature-changed',
  'element-deprecated',
  'api-version-changed',
  'behavior-changed',
  'unclassified',
] as const;

export const changeKinds = [...syntheticKinds, ...releaseKinds] as const;
export type ChangeKind = (typeof changeKinds)[number];

/** Why a site is `unaffected`. Each one makes a falsifiable negative. */
export const unaffectedReasons = [
  'other-type',
  'local-object',
  'not-from-vendor',
  'near-name',
  'comment',
  'string',
  'operation-without-field',
  'passes-property',
  'other-value',
  'compatible-use',
] as const;
export type UnaffectedReason = (typeof unaffectedReasons)[number];

/** Why a site is `unknown`. */
export const unknownReasons = [
  'untyped-data',
  'opaque-params',
  'mock-or-copy',
  'name-in-string',
  'unreadable-file',
  'undecided-use',
  'unawaited',
  'follow-on',
  'unexplained-diagnostic',
  'unexplained-repair',
  'duplicate-pair',
  'unresolved-url',
  'not-described',
  'pinned-version',
] as const;
export type UnknownReason = (typeof unknownReasons)[number];

export const blindSpotReasons = [
  'unreadable-file',
  'unresolved-import',
  'rewritten-use',
  'rewritten-near-break',
  'rewritten-test',
] as const;

export const repositoryExclusions = [
  'repository-missing',
  'commit-missing',
  'package-missing',
  'directory-missing',
  'unreachable',
  'duplicate-source',
  'too-large',
  'sdk-not-declared',
  'sdk-missing',
  'sdk-untyped',
  'no-sites',
  'analysis-failed',
] as const;
export type RepositoryExclusion = (typeof repositoryExclusions)[number];

export const pairExclusions = [
  'over-budget',
  'overlaps',
  'duplicate-pair',
  'oracle-contradicts',
  'mostly-unknown',
  'not-mutable',
  'not-placeable',
  'wire-unconfirmed',
  'upgrade-unusable',
] as const;
export type PairExclusion = (typeof pairExclusions)[number];

/** Files that are not in the tree at all. */
export const absentFileReasons = ['large-or-missing-blob', 'submodule', 'symlink', 'unsafe-path'] as const;
/** Files that are in the tree, and that the site index does not read. */
const unreadFileReasons = [
  'unsupported-syntax',
  'minified',
  'vendored',
  'too-deep',
  'too-far',
  'other-sdk-version',
] as const;
export const fileOmissions = [...absentFileReasons, ...unreadFileReasons] as const;
export type FileOmission = (typeof fileOmissions)[number];
