import { ts } from 'ts-morph';
import { sortBy } from '../../../corpus/model/canonical.js';
import { lazy } from '../../../corpus/model/memo.js';
import { isFunction } from '../../../corpus/sites/syntax.js';
import { headOf, identityOf, isProperty, likenessWithout } from './likeness.js';
import { createPairing } from './pairing.js';
import { childrenOf, descendantsOf, shapeOf, wordOf } from './shape.js';

/** Finds code again after a patch, by structure and by names, and never by line. An unedited file stands for itself. */
export interface Alignment {
  newOf(old: ts.Node): ts.Node | undefined;
  oldOf(edited: ts.Node): ts.Node | undefined;
  /** Whether the node is built like its new one, so that a child with no new node of its own was taken out. */
  isOpened(old: ts.Node): boolean;
  /** Whether the patch wrote or altered this node of the patched tree. */
  isEdited(node: ts.Node): boolean;
}

export interface FilePair {
  readonly old: ts.SourceFile | undefined;
  readonly edited: ts.SourceFile | undefined;
}

const alikeAtLeast = 0.5;
const helperHops = 2;

export function align(files: readonly FilePair[], changedNames: ReadonlySet<string>): Alignment {
  const { news, olds, opened, pair } = createPairing(changedNames);
  const likeness = likenessWithout(changedNames);
  const editedFiles = files.flatMap(({ edited }) => edited ?? []);
  const touched = new Set(files.flatMap(({ old, edited }) => [old, edited]));
  const isApart = (node: ts.Node): boolean => !touched.has(node.getSourceFile());
  const searched = new Set<ts.Node>();
  for (const { old, edited } of files) if (old && edited) pair(old, edited);

  function newOf(old: ts.Node): ts.Node | undefined {
    if (isApart(old)) return old;
    if (!news.has(old) && old.parent) newOf(old.parent);
    if (!news.has(old) && old.parent && !searched.has(old.parent)) searchFor(old.parent);
    return news.get(old);
  }

  function oldOf(edited: ts.Node): ts.Node | undefined {
    if (isApart(edited)) return edited;
    const parent = olds.has(edited) || !edited.parent ? undefined : oldOf(edited.parent);
    if (parent && !searched.has(parent)) searchFor(parent);
    return olds.get(edited);
  }

  /** Looks for a node's lost children: where it now stands, then in each function around it and that one's helpers. */
  function searchFor(parent: ts.Node): void {
    searched.add(parent);
    const lost = (): ts.Node[] => childrenOf(parent).filter((child) => sortOf(child) && !news.has(child));
    if (lost().length === 0) return;
    const host = ts.findAncestor(parent, (node) => news.has(node));
    const near = host && news.get(host);
    pairAlike(lost(), near ? [near] : []);
    const movable = (): ts.Node[] => lost().filter((node) => !ts.isExpression(node));
    const [home, ...outer] = homesOf(parent);
    if (movable().length > 0) pairAlike(movable(), home ? withHelpers(home) : editedFiles);
    for (const old of lost()) pairInGap(old);
    for (const around of outer) if (movable().length > 0) pairAlike(movable(), [around]);
  }

  /** What has become of the functions around an old node, from the inside out. */
  function homesOf(old: ts.Node): ts.Node[] {
    const own = isFunction(old) ? news.get(old) : undefined;
    return [...(own ? [own] : []), ...(old.parent ? homesOf(old.parent) : [])];
  }

  function pairAlike(lost: readonly ts.Node[], scopes: readonly ts.Node[]): void {
    const free = scopes.flatMap((scope) => descendantsOf(scope)).filter((node) => sortOf(node) && !olds.has(node));
    const scored = lost.flatMap((old) =>
      free.flatMap((edited) => {
        if (sortOf(old) !== sortOf(edited)) return [];
        const isNamesake = identityOf(old) !== undefined && identityOf(old) === identityOf(edited);
        const score = isProperty(old) && !isNamesake ? 0 : likeness(old, edited) + (isNamesake ? alikeAtLeast : 0);
        // A call that is gone shares most of its words with the calls that it held, which are still there.
        const isInner = (own: ts.Node): boolean =>
          sortOf(own) === 'call' && headOf(own) === headOf(edited) && likeness(own, edited) > score;
        const isTaken = (): boolean =>
          sortOf(old) === 'call' && headOf(old) !== headOf(edited) && descendantsOf(old).some(isInner);
        return score >= alikeAtLeast && !isTaken() ? { old, edited, score } : [];
      }),
    );
    for (const { old, edited } of sortBy(scored, ({ score }) => -score))
      if (!news.has(old) && !olds.has(edited)) pair(old, edited);
  }

  /** A statement that was rewritten past recognition is the next of its kind between the same neighbours. */
  function pairInGap(old: ts.Node): void {
    const block = news.get(old.parent);
    if (!ts.isStatement(old) || !block || !opened.has(old.parent)) return;
    const [siblings, statements] = [childrenOf(old.parent), childrenOf(block)];
    const placeOf = (sibling: ts.Node): number => statements.findIndex((own) => olds.get(own) === sibling);
    const at = siblings.indexOf(old);
    const from = Math.max(-1, ...siblings.slice(0, at).map(placeOf));
    const later = siblings.slice(at + 1).map(placeOf);
    const gap = statements.slice(from + 1, Math.min(statements.length, ...later.filter((place) => place > from)));
    const edited = gap.find((own) => own.kind === old.kind && !olds.has(own) && identityOf(own) === identityOf(old));
    if (edited) pair(old, edited);
  }

  const declarations = lazy(() =>
    editedFiles
      .flatMap((file) => descendantsOf(file, (node) => ts.isClassDeclaration(node)))
      .filter((node) => !olds.has(node) && identityOf(node) !== undefined),
  );

  function withHelpers(caller: ts.Node): ts.Node[] {
    const scopes = new Set([caller]);
    for (let hop = 0; hop < helperHops; hop++) {
      const words = new Set([...scopes].flatMap((scope) => descendantsOf(scope).map(wordOf)));
      for (const declaration of declarations()) if (words.has(identityOf(declaration))) scopes.add(declaration);
    }
    return [...scopes];
  }

  return {
    newOf,
    oldOf,
    isOpened: (old) => isApart(old) || opened.has(old),
    isEdited(node) {
      const old = oldOf(node);
      return old !== node && (!old || shapeOf(old) !== shapeOf(node));
    },
  };
}

/** Only nodes of one sort are taken for each other. Smaller nodes have none: they would be found anywhere. */
function sortOf(node: ts.Node): string | number | undefined {
  if (isProperty(node)) return 'property';
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) return 'call';
  if (ts.isJsxElement(node) || ts.isJsxSelfClosingElement(node)) return 'element';
  const isWhole = (ts.isStatement(node) && !ts.isBlock(node)) || ts.isClassElement(node) || ts.isCaseClause(node);
  return isWhole ? node.kind : undefined;
}
