import { ts } from 'ts-morph';
import type { Rung } from '../../corpus/model/vocabulary.js';
import type { Site } from '../../corpus/sites/site.js';
import type { Flow } from './flow/flow.js';

/** The sites at a node that names one of the SDK's exports, or a property in a type. */
export function referenceSites(flow: Flow, node: ts.Node, names: ReadonlySet<string>): Site[] {
  const site = (at: ts.Node, symbol: ts.Symbol | undefined, rung: Rung): Site[] => {
    const element = flow.elements.of(symbol);
    const facts = { form: 'reference', evidence: 'symbol', certain: true, calls: [], via: new Set<never>() } as const;
    return element ? [{ ...facts, element, node: at, start: at.getStart(), rung }] : [];
  };
  const picked = (owner: ts.TypeNode, keys: ts.TypeNode): Site[] =>
    (ts.isUnionTypeNode(keys) ? keys.types : [keys]).flatMap((key) => {
      if (!ts.isLiteralTypeNode(key) || !ts.isStringLiteral(key.literal) || !names.has(key.literal.text)) return [];
      const { text } = key.literal;
      const types = flow.types.split(flow.checker.getTypeFromTypeNode(owner));
      return types.flatMap((type) => site(key.literal, type.getProperty(text), 'resolved'));
    });

  if (ts.isIndexedAccessTypeNode(node)) return picked(node.objectType, node.indexType);
  if (ts.isTypeReferenceNode(node) && node.typeName.getText() === 'Pick') {
    const [owner, keys] = node.typeArguments ?? [];
    return owner && keys ? picked(owner, keys) : [];
  }
  if (!ts.isIdentifier(node) || !names.has(node.text)) return [];
  const { parent } = node;
  const isBinding = ts.isImportOrExportSpecifier(parent) && (parent.propertyName ?? parent.name) === node;
  if (!isBinding && !ts.isTypeReferenceNode(parent) && !ts.isQualifiedName(parent) && !ts.isTypeQueryNode(parent))
    return [];
  return site(node, flow.checker.getSymbolAtLocation(isBinding ? parent.name : node), 'resolved');
}
