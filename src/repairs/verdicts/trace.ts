import { ts } from 'ts-morph';
import { lazy } from '../../../corpus/model/memo.js';
import { pathOf, positionOf, treeRoot } from '../../../corpus/sites/position.js';
import { contains, isAccess, isFunction, nodeAt, wrapped } from '../../../corpus/sites/syntax.js';
import { descendantsOf } from '../align/shape.js';
import type { CompileError } from '../compile/errors.js';
import type { Examined } from '../compile/examine.js';
import type { Use } from '../slice/lead.js';
import { isDead } from '../slice/liveness.js';
import { type Meaning, meaningsIn } from '../slice/meaning.js';
import { type Slice, sliceOf } from '../slice/slice.js';
import type { OldSite } from './site.js';
import { isCondition, standInsOf } from './stand-ins.js';

/** A site, followed into the patched tree. */
export interface Trace {
  readonly site: OldSite;
  /** What stands in its place and can run. */
  readonly standIns: readonly ts.Node[];
  /** The code around the site is still there, whatever became of the site itself. */
  readonly isHosted: boolean;
  /** All that the stand-ins draw on. For a key, all that its call is passed. */
  readonly slice: Slice;
  meaningOf(use: Use): Meaning;
}

const isCall = (node: ts.Node): boolean =>
  ts.isCallExpression(node) || ts.isNewExpression(node) || ts.isJsxOpeningLikeElement(node);

/** The call that is made on a call's result. */
const nextInChain = ({ parent }: ts.Node): ts.Node | undefined =>
  isAccess(parent) && isCall(parent.parent) ? parent.parent : undefined;

export function traceOf(examined: Examined, site: OldSite): Trace {
  const { alignment, now } = examined;
  const { slot, form } = site;
  const isDeadLike = (old: ts.Node, node: ts.Node): boolean => {
    const hasEffect = form === 'call' || form === 'key' || descendantsOf(node).some(ts.isAwaitExpression);
    return isDead(node, { hasEffect }) && !isDead(old, { hasEffect });
  };
  const liveFor = (old: ts.Node): ts.Node[] =>
    standInsOf(alignment, old).nodes.filter((node) => !isDeadLike(old, node));
  const { keys, host } = standInsOf(alignment, slot);
  const hosting = host && alignment.newOf(host);
  const isHosted = hosting !== undefined && !isDeadLike(slot, hosting);
  const standIns = [...new Set([slot, ...(form === 'call' ? mergedWith(examined, slot) : [])].flatMap(liveFor))];
  /** A call may be merged with the next of its chain, as `string(x).email()` is in `email(x)`. */
  const liveCalls = (call: ts.Node): ts.Node[] => {
    const [own, next] = [liveFor(call), nextInChain(call)];
    return own.some(isCall) || !next ? own : [...own, ...liveCalls(next)];
  };
  const oldTakers = form === 'key' || form === 'text' ? takersOf(examined, site) : [];
  const takers = oldTakers.flatMap(liveCalls);
  const roots = form === 'key' && takers.length > 0 && isSeenFrom(oldTakers, examined, site) ? takers : standIns;
  const slice = sliceOf(now, roots.map(wrapped), {
    keys: roots === standIns ? keys : [],
    tests: isCondition(slot),
    isNear: form === 'key' ? alignment.isEdited : undefined,
  });
  const plainMeaningOf = meaningsIn(now, form === 'text' ? sliceOf(now, takers) : slice);
  // An object that the patch makes up is not the package's. One that the site always read stands for it, as before.
  const isMocked = lazy(() => readsMock(examined, site));
  const meaningOf = (use: Use): Meaning => {
    const meaning = plainMeaningOf(use);
    const { isOwn, imitates = [] } = meaning;
    return isOwn && use.form === 'member' && isMocked() ? { ...meaning, elements: imitates, isOwn: false } : meaning;
  };
  return { site, standIns, isHosted, slice, meaningOf };
}

/** The next call of a chain, where the patch has folded both into the chain's first: `f().a(x).b(y)` in `f({ a, b })`. */
function mergedWith({ alignment }: Examined, call: ts.Node): ts.Node[] {
  const next = nextInChain(call);
  if (!next || !ts.isCallExpression(next)) return [];
  const [own, whole] = [alignment.newOf(call), alignment.newOf(next)];
  const isReceiver = own && whole && ts.isCallExpression(whole) && contains(whole.expression, own);
  return whole && !isReceiver ? [next] : [];
}

/** A key may reach its call by a way that no slice follows. The call then says nothing of what became of it. */
function isSeenFrom(takers: readonly ts.Node[], { old }: Examined, site: OldSite): boolean {
  const isAround = takers.some((taker) => contains(taker, site.slot));
  return isAround || sliceOf(old, takers).uses.some(({ node }) => node === site.token);
}

function readsMock({ old }: Examined, { slot, token }: OldSite): boolean {
  const slice = sliceOf(old, [slot]);
  return slice.uses.some((use) => use.node === token && use.form === 'member' && meaningsIn(old, slice)(use).isOwn);
}

/** The calls that a key is passed to, or else all of the expression that holds it. */
export function takersOf({ old }: Examined, { slot, label }: OldSite): ts.Node[] {
  const around = ts.findAncestor(slot.parent, (node) => isCall(node) || ts.isStatement(node) || isFunction(node));
  const anchored = label.calls.flatMap((call) => {
    const file = old.program.getSourceFile(treeRoot + call.file);
    return file ? descendantsOf(file).filter((node) => isCall(node) && isAt(node, call)) : [];
  });
  if (around && isCall(around) && (anchored.length === 0 || anchored.some((call) => call === around))) return [around];
  const whole = ts.findAncestor(slot, ({ parent }) => parent === around);
  return anchored.length > 0 || !whole ? anchored : [whole];
}

function isAt(call: ts.Node, { file, line }: { file: string; line: number }): boolean {
  const position = positionOf(call);
  return position.file === file && position.line === line;
}

/** The innermost statement or member around a node. */
export const statementOf = (node: ts.Node): ts.Node =>
  ts.findAncestor(node, (own) => ts.isStatement(own) || ts.isClassElement(own)) ?? node;

/** The new errors that start in a node, outside the bodies of functions in it, or that underline it. */
export function errorsOn({ errors }: Examined, node: ts.Node): CompileError[] {
  const file = node.getSourceFile();
  const isInBody = (start: number): boolean =>
    ts.findAncestor(nodeAt(file, start), (own) => own === node || ts.isBlock(own)) !== node;
  return errors.filter(({ path, start, end }) => {
    if (path !== pathOf(file)) return false;
    return node.getStart() <= start && start < node.end ? !isInBody(start) : start <= node.pos && node.end <= end;
  });
}

/** The new errors on code of the slice that the patch wrote, or on the name that such code is stored under. */
export function errorsAlong(examined: Examined, nodes: Iterable<ts.Node>): CompileError[] {
  const spans = [...nodes]
    .filter((node) => examined.alignment.isEdited(node))
    .flatMap((node) => [node, ...(ts.isImportSpecifier(node) ? [node.parent.parent.parent.moduleSpecifier] : [])])
    .map((node) => ({ path: pathOf(node.getSourceFile()), start: node.getStart(), end: node.end }));
  return examined.errors.filter((error) =>
    spans.some(({ path, start, end }) => error.path === path && (error.start === start || error.end === end)),
  );
}

/** An error about a value stands on the key, variable or `return` that takes it. */
export function errorsOnHolder({ errors }: Examined, node: ts.Node): CompileError[] {
  const holder = ts.findAncestor(node, (own) => !ts.isExpression(own) || ts.isFunctionLike(own));
  const path = pathOf(node.getSourceFile());
  return errors.filter((error) => error.path === path && error.start === holder?.getStart());
}

/** The new error that a site's own edit has. An error on another site that was left as it was is that one's. */
export function errorOfEdit(examined: Examined, site: OldSite, edited: readonly ts.Node[]): CompileError | undefined {
  const { tokens, alignment, now } = examined;
  if (examined.errors.length === 0) return undefined;
  const isOnOtherSite = ({ path, start, end }: CompileError): boolean =>
    [...tokens.values()].some((token) => {
      const kept = token === site.token ? undefined : alignment.newOf(token);
      if (!kept || alignment.isEdited(kept) || pathOf(kept.getSourceFile()) !== path) return false;
      return kept.getStart() === start || kept.end === end;
    });
  return [
    ...edited.flatMap((node) => [...errorsOn(examined, node), ...errorsOnHolder(examined, node)]),
    ...errorsAlong(examined, sliceOf(now, edited).nodes),
  ].find((error) => !isOnOtherSite(error));
}

export const saying = ({ code, message }: CompileError): string =>
  `TS${code}: ${message.split('\n')[0]?.slice(0, 200)}`;
