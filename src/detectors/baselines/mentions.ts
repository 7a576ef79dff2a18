import * as t from '@babel/types';
import { sortBy } from '../../../corpus/model/canonical.js';
import { type Change, nameOf } from '../../../corpus/model/change.js';
import { effectOf } from '../../../corpus/model/kinds.js';
import type { Written } from '../../repairs/patch/file-edits.js';
import { withLf } from '../../repairs/patch/file-edits.js';
import { isScript } from '../../sources/file-kinds.js';
import { childrenOf, parseScript } from '../source-syntax.js';
import type { CaseFolder } from './case-folder.js';
import { vendorWord } from './words.js';

/** A read or a key that has the name of an element with a breaking change, whatever its type. */
export interface Mention {
  readonly change: Change;
  readonly name: t.Identifier;
  readonly node: t.MemberExpression | t.OptionalMemberExpression | t.ObjectProperty;
  /** From the node's parent up to the program. */
  readonly ancestors: readonly t.Node[];
}

/** Puts text in place of the characters [start, end). */
export type Splice = readonly [start: number, end: number, text: string];

export const spanOf = ({ start, end }: t.Node): [number, number] => [start ?? 0, end ?? 0];

/** Edits each mention in the scripts that speak of the vendor. A splice that overlaps an earlier one is dropped. */
export function editMentions(folder: CaseFolder, edit: (mention: Mention, path: string) => Splice[]): Written {
  const breaking = folder.case.changes.filter(({ severity }) => severity === 'breaking');
  // Of the changes that share a name, a rename says the most.
  const renamesLast = sortBy(breaking, (change) => Number(effectOf(change) === 'renamed'));
  const changes = new Map(renamesLast.map((change) => [nameOf(change.element), change]));
  const vendor = new RegExp(vendorWord(folder.case.package), 'i');
  const written = new Map<string, string>();
  for (const path of folder.files.filter(isScript)) {
    const text = withLf(folder.read(path));
    const program = vendor.test(text) ? parseScript(path, text)?.program : undefined;
    const splices = program ? mentionsIn(program, [], changes).flatMap((mention) => edit(mention, path)) : [];
    if (splices.length > 0) written.set(path, spliced(text, splices));
  }
  return written;
}

function mentionsIn(node: t.Node, ancestors: readonly t.Node[], changes: ReadonlyMap<string, Change>): Mention[] {
  const path = [node, ...ancestors];
  const inner = childrenOf(node).flatMap((child) => mentionsIn(child, path, changes));
  if (!t.isMemberExpression(node) && !t.isOptionalMemberExpression(node) && !t.isObjectProperty(node)) return inner;
  const name = t.isObjectProperty(node) ? node.key : node.property;
  const change = t.isIdentifier(name) && !node.computed ? changes.get(name.name) : undefined;
  return change && t.isIdentifier(name) ? [{ change, name, node, ancestors }, ...inner] : inner;
}

function spliced(text: string, splices: readonly Splice[]): string {
  let [done, edited] = [0, ''];
  for (const [start, end, put] of splices.toSorted(([a], [b]) => a - b)) {
    if (start < done) continue;
    edited += text.slice(done, start) + put;
    done = end;
  }
  return edited + text.slice(done);
}
