import { ts } from 'ts-morph';
import type { Installed } from '../../../corpus/model/installed.js';
import { type Package, treeOf } from '../../../corpus/model/tree.js';
import { inPackage, treeRoot } from '../../../corpus/sites/position.js';
import { CorpusError } from '../../io/errors.js';
import { createWorkspace } from '../../typescript/workspace.js';
import { type Elements, type Entry, elementsOf } from '../elements.js';
import { httpOperations } from '../stripe/http-operations.js';
import { rootOf } from '../symbols.js';
import { specifiersOf } from './entry-points.js';
import type { DeclaredAt } from './release-change.js';

export type Packages = readonly [Package, ...Package[]];

/** One version of a package, as its users' compiler sees it. */
export interface Surface {
  /** The SDK, then its companions. */
  readonly packages: Packages;
  readonly installed: Installed | undefined;
  readonly program: ts.Program;
  readonly checker: ts.TypeChecker;
  /** By specifier. The main entry point comes first. */
  readonly entries: ReadonlyMap<string, Entry>;
  readonly names: Elements;
  /** Whether the package or a companion declares it, and not the standard library or a package that is only linked. */
  owns(symbol: ts.Symbol): boolean;
  placesOf(symbol: ts.Symbol): DeclaredAt[];
  operationOf(clientPath: string): string | undefined;
}

export class Untyped extends CorpusError {}

/** Opens all that users may import from the first package and its companions. */
export function openSurface(packages: Packages, installed?: Installed): Surface {
  const [{ name, version }] = packages;
  const surface = surfaceAt(specifiersOf(packages), packages, installed);
  if (surface.entries.size > 0) return surface;
  throw new Untyped(
    `${name}@${version} has no type declarations, of its own or in @types`,
    'Only declarations are compared. Try a version that has them.',
  );
}

/** Has an entry for each of the specifiers that leads to declarations. */
export function surfaceAt(specifiers: readonly string[], packages: Packages, installed?: Installed): Surface {
  const [sdk] = packages;
  const probe = specifiers.map((specifier, index) => `import * as entry${index} from ${JSON.stringify(specifier)};\n`);
  const tree = treeOf({ 'probe.ts': probe.join('') });
  const program = createWorkspace({ tree, packages, installed }).program(tree.paths);
  const checker = program.getTypeChecker();
  const entries = new Map<string, Entry>();
  for (const [index, specifier] of specifiers.entries()) {
    const node = program.getSourceFile(`${treeRoot}probe.ts`)?.statements[index];
    const module = node && ts.isImportDeclaration(node) ? checker.getSymbolAtLocation(node.moduleSpecifier) : undefined;
    const prefix = specifier === sdk.name ? '' : specifier.replace(/(\/.*)\.[cm]?js$/, '$1');
    if (module) entries.set(specifier, { prefix, module, root: rootOf(checker, module) });
  }
  return {
    packages,
    installed,
    program,
    checker,
    entries,
    names: elementsOf(program, [...entries.values()]),
    owns: (symbol) => symbol.declarations?.some(inPackage) ?? false,
    placesOf: (symbol) => (symbol.declarations ?? []).filter(inPackage).map(placeOf),
    operationOf: httpOperations(sdk),
  };
}

function placeOf(node: ts.Declaration): DeclaredAt {
  return { file: node.getSourceFile().fileName, start: (ts.getNameOfDeclaration(node) ?? node).getStart() };
}
