import { ts } from 'ts-morph';
import type { Random } from '../../corpus/model/random.js';
import { editAt, replaceNode } from '../../corpus/sites/position.js';
import type { Mutation, Target } from './mutator.js';

export function removal({ exposures }: Target): Mutation {
  const edits = exposures.map(({ node }) => {
    const file = node.getSourceFile();
    const comma = ts.isExportSpecifier(node) && file.text[node.end] === ',' ? 1 : 0;
    // From the end of the previous member, so that its doc comment goes with it.
    return editAt(file, node.pos, node.end + comma, '');
  });
  return { edits, details: {} };
}

const endings = ['ref', 'info', 'value', 'details', 'spec', 'entry', 'item', 'v2'];

export function renaming({ element, exposures, siblings, role }: Target, random: Random): Mutation | undefined {
  const isCamel = role === 'operation' || siblings.some((name) => /^[a-z]+[A-Z]/.test(name));
  const joined = (ending: string): string =>
    isCamel ? ending.charAt(0).toUpperCase() + ending.slice(1) : `_${ending}`;
  const to = random.pick(
    endings.map((ending) => element.name + joined(ending)).filter((name) => !siblings.includes(name)),
  );
  if (to === undefined || !exposures.every(({ name }) => ts.isIdentifier(name))) return undefined;
  const edits = exposures.map(({ node, name }) =>
    replaceNode(name, ts.isExportSpecifier(node) && !node.propertyName ? `${element.name} as ${to}` : to),
  );
  return { edits, details: { from: element.name, to } };
}

type TypedProperty = (ts.PropertySignature | ts.PropertyDeclaration) & { readonly type: ts.TypeNode };

/** The element's one declaration, if that is a property with a written type. */
export function propertyOf({ element: { declarations } }: Target): TypedProperty | undefined {
  const isTyped = (node: ts.Node): node is TypedProperty =>
    (ts.isPropertySignature(node) || ts.isPropertyDeclaration(node)) && node.type !== undefined;
  return declarations.length === 1 && isTyped(declarations[0]) ? declarations[0] : undefined;
}

/** Wraps a primitive in an object, which no use of the primitive survives. */
export function boxing(target: Target): Mutation | undefined {
  const property = propertyOf(target);
  if (!property || !target.admits.primitivesOnly) return undefined;
  const members = ts.isUnionTypeNode(property.type)
    ? property.type.types.map((own) => own.getText())
    : [property.type.getText()];
  const absent: string[] = members.filter((text) => text === 'null' || text === 'undefined');
  const to = [`{ value: ${members.filter((text) => !absent.includes(text)).join(' | ')} }`, ...absent].join(' | ');
  // A null that an alias admits would move into the box.
  if (target.admits.null && !absent.includes('null')) return undefined;
  return { edits: [replaceNode(property.type, to)], details: { from: members.join(' | '), to } };
}

/** Removes one value of an enum, by preference one that the tree uses. */
export function valueRemoval({ union, sites }: Target, random: Random): Mutation | undefined {
  const members = union?.types ?? [];
  const valueAt = (node: ts.Node): string | undefined =>
    ts.isLiteralTypeNode(node) && ts.isStringLiteral(node.literal) ? node.literal.text : undefined;
  const values = members.flatMap((member) => valueAt(member) || []);
  const used = values.filter((value) => sites.some((site) => site.value === value));
  const value = values.length > 1 ? random.pick(used.length > 0 ? used : values) : undefined;
  const index = members.findIndex((member) => valueAt(member) === value);
  const [previous, member, next] = [members[index - 1], members[index], members[index + 1]];
  if (value === undefined || !member) return undefined;
  const [start, end] = previous ? [previous.end, member.end] : [member.getStart(), next?.getStart() ?? member.end];
  return { edits: [editAt(member.getSourceFile(), start, end, '')], details: { value } };
}
