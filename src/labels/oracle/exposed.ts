import { ts } from 'ts-morph';
import type { ProjectProgram } from '../../typescript/project-program.js';
import { isTyped } from '../../typescript/resolve.js';

/**
 * The names of the files whose errors may differ between two programs: those that import, at any distance, a file that
 * `differs` or that only one of them has. If one of those declares something that needs no import, that is every file.
 */
export function exposedBetween(sides: readonly ProjectProgram[], differs: (fileName: string) => boolean): Set<string> {
  const files = sides.flatMap(({ program }) => program.getSourceFiles());
  const isInBoth = (name: string): boolean => sides.every(({ program }) => program.getSourceFile(name));
  const exposed = new Set(files.map(({ fileName }) => fileName).filter((name) => differs(name) || !isInBoth(name)));
  for (const name of exposed) {
    for (const { importers } of sides) for (const importer of importers.get(name) ?? []) exposed.add(importer);
  }
  const isEveryFile = files.some((file) => exposed.has(file.fileName) && needsNoImport(file));
  return isEveryFile ? new Set(files.map(({ fileName }) => fileName)) : exposed;
}

/** A script's names are global. A module can add to the globals, or to another module. */
function needsNoImport(file: ts.SourceFile): boolean {
  if (!ts.isExternalModule(file)) return isTyped(file.fileName) && file.statements.length > 0;
  return file.statements.some(
    (statement) =>
      ts.isNamespaceExportDeclaration(statement) ||
      (ts.isModuleDeclaration(statement) && (ts.isStringLiteral(statement.name) || statement.name.text === 'global')),
  );
}
