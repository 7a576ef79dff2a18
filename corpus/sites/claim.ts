import type { ts } from 'ts-morph';
import type { Evidence, Rung, UnaffectedReason, UnknownReason } from '../model/vocabulary.js';
import type { CallNode, Site } from './site.js';
import { calleeIn } from './syntax.js';

export type Judgement =
  | { readonly verdict: 'affected'; readonly reason?: undefined }
  | { readonly verdict: 'unaffected'; readonly reason: UnaffectedReason }
  | { readonly verdict: 'unknown'; readonly reason: UnknownReason };

export const affected: Judgement = { verdict: 'affected' };
export const unaffected = (reason: UnaffectedReason): Judgement => ({ verdict: 'unaffected', reason });
export const unknown = (reason: UnknownReason): Judgement => ({ verdict: 'unknown', reason });

/** A label before the oracle has seen it. The compiler may turn an `undecided-use` or `opaque-params` into `affected`. */
export type Claim = Judgement & {
  readonly file: ts.SourceFile;
  readonly start: number;
  readonly end: number;
  readonly rung: Rung;
  readonly evidence: readonly Evidence[];
  readonly calls: readonly CallNode[];
  /** Further code where a tool may point for this break, such as the type annotation that a repair would edit. */
  readonly anchors?: readonly ts.Node[];
  /** The site that it is about, if the index has one there. */
  readonly site?: Site;
  /** For a follow-on, the claim that causes it. */
  readonly follows?: Claim;
  readonly carrier?: string;
  /** No compiler error would lead anyone to it. */
  readonly silent?: boolean;
};

export function claimOn(site: Site, judgement: Judgement): Claim {
  const { node, start, rung, evidence, calls } = site;
  const end = site.form === 'expansion' ? start + site.element.name.length : node.end;
  return { ...judgement, file: node.getSourceFile(), start, end, rung, evidence: [evidence], calls, site };
}

/** A claim on the call itself, at the name of its method. */
export function claimOnCall(call: CallNode, rung: Rung, judgement: Judgement): Claim {
  const name = calleeName(call);
  const place = { file: name.getSourceFile(), start: name.getStart(), end: name.end };
  return { ...judgement, ...place, rung, evidence: [rung === 'static' ? 'symbol' : 'flow'], calls: [call] };
}

export const calleeName = (call: CallNode): ts.Node => calleeIn(call).getLastToken() ?? calleeIn(call);
