import type { ts } from 'ts-morph';
import type { Edit } from '../../../../corpus/model/edit.js';
import { isAboutRequest, takesName } from '../../../../corpus/model/kinds.js';
import type { Element } from '../../../../corpus/sites/site.js';
import { enclosingStatement } from '../../../../corpus/sites/syntax.js';
import { lineOf } from '../../to-labels.js';
import type { Proposal } from './proposal.js';

/** What a change occupies in a tree. A detector meets a case's changes together, so none may hide another's sites. */
export interface Footprint {
  /** Its sites' lines; and their statements, where the compiler would report only the first of two errors. */
  readonly places: ReadonlySet<string | ts.Node>;
  readonly elements: ReadonlySet<Element>;
  readonly via: ReadonlySet<Element>;
  /** One declaration may stand inside another, as the type of a method's parameter does. */
  readonly edits: readonly Edit[];
}

export function footprintOf({ change, usages, claims, edits }: Proposal): Footprint {
  const held = claims.filter(({ verdict }) => verdict !== 'unaffected');
  const isRequest = isAboutRequest(change);
  const isAssignability = isRequest || !takesName(change);
  const nodes = held.flatMap(({ site, calls }) => [...(site ? [site.node] : []), ...(isRequest ? calls : [])]);
  const taking = usages.flatMap(({ takers }) => takers.filter(({ node }) => nodes.includes(node)));
  return {
    places: new Set([...held.map(lineOf), ...(isAssignability ? nodes.map(enclosingStatement) : [])]),
    edits,
    elements: new Set(usages.map(({ element }) => element)),
    via: new Set([...held.flatMap(({ site }) => [...(site?.via ?? [])]), ...taking.map(({ operation }) => operation)]),
  };
}

const meet = <T>(a: ReadonlySet<T>, b: ReadonlySet<T>): boolean => [...a].some((item) => b.has(item));

const collide = (a: Edit, b: Edit): boolean => a.file === b.file && a.start < b.end && b.start < a.end;

export function overlap(a: Footprint, b: Footprint): boolean {
  if (a.edits.some((edit) => b.edits.some((other) => collide(edit, other)))) return true;
  return meet(a.places, b.places) || meet(a.elements, b.elements) || meet(a.elements, b.via) || meet(b.elements, a.via);
}
