import { posix } from 'node:path';
import { ts } from 'ts-morph';
import { append } from '../../corpus/model/canonical.js';
import { treeRoot } from '../../corpus/sites/position.js';
import { hostOn, resolvedTo } from './host.js';
import type { Project } from './projects.js';
import { isDeclaration, isTyped } from './resolve.js';
import { canaryFile, type VirtualFiles } from './virtual-files.js';
import type { Workspace } from './workspace.js';

export interface ProjectProgram {
  readonly program: ts.Program;
  /**
   * For each file's name, the specifiers of packages whose types the project's own module resolution misses, and another
   * finds. They are an error for the owner. The program has the types all the same, since mending it brings them back.
   */
  readonly missed: ReadonlyMap<string, readonly ts.TextSpan[]>;
  /** For each file's name, those of the files that import it. */
  readonly importers: ReadonlyMap<string, readonly string[]>;
}

/** A program of some paths of the tree under a project's own options. */
export function projectProgram(workspace: Workspace, project: Project, roots: readonly string[]): ProjectProgram {
  const { files } = workspace;
  const options = { ...project.options, types: typesOf(project.options, files) };
  const cache = ts.createModuleResolutionCache('/', (name) => name, options);
  // The compiler writes the imports that these options imply into a parsed script, which only their like can then share.
  const addedImports = [
    options.jsx === ts.JsxEmit.Preserve ? '' : options.jsx,
    options.jsxImportSource,
    options.importHelpers || '',
  ].join('');
  const missed = new Map<string, ts.TextSpan[]>();
  const importers = new Map<string, string[]>();

  function resolve(literal: ts.StringLiteralLike, importer: ts.SourceFile): ts.ResolvedModuleWithFailedLookupLocations {
    const mode = ts.getModeForUsageLocation(importer, literal, options);
    const found = ts.resolveModuleName(literal.text, importer.fileName, options, files, cache, undefined, mode);
    const { resolvedModule } = found;
    const fileName = resolvedModule && files.realpath(resolvedModule.resolvedFileName);
    if (resolvedModule && fileName && (isTyped(fileName) || fileName.startsWith(treeRoot))) {
      return { resolvedModule: { ...resolvedModule, resolvedFileName: fileName } };
    }
    // The tree's own packages aren't built, and a framework's aliases aren't in any tsconfig.
    const other = workspace.resolve(literal.text, importer.fileName);
    if (other === undefined) return found;
    const isBare = !literal.text.includes(':');
    // An import that the compiler adds, such as that of the JSX runtime, has no place to report.
    const isWritten = literal.pos >= 0 && importer.fileName.startsWith(treeRoot);
    if (isBare && isWritten && files.packageAt(other))
      append(missed, importer.fileName, ts.createTextSpanFromBounds(literal.getStart(importer), literal.end));
    return resolvedTo(other);
  }

  const program = ts.createProgram([canaryFile, ...roots.map((path) => treeRoot + path)], options, {
    ...hostOn(files, (name, asked) => workspace.parse(name, asked, isDeclaration(name) ? '' : addedImports)),
    getModuleResolutionCache: () => cache,
    resolveModuleNameLiterals: (literals, _name, _reference, _options, importer) =>
      literals.map((literal) => {
        if (importer.fileName === canaryFile) return resolvedTo(workspace.resolve(literal.text, canaryFile));
        const found = resolve(literal, importer);
        if (found.resolvedModule) append(importers, found.resolvedModule.resolvedFileName, importer.fileName);
        return found;
      }),
  });
  return { program, missed, importers };
}

/** Before TypeScript 6, a tsconfig that names no `types` gets every `@types` package in a folder above it. */
export function typesOf(
  { types = ['*'], configFilePath = treeRoot }: ts.CompilerOptions,
  { folders }: VirtualFiles,
): string[] {
  const visible = folders
    .filter((folder) => /node_modules\/@types\/[^/]+\/$/.test(folder))
    .filter((folder) => String(configFilePath).startsWith(folder.replace(/node_modules\/@types\/[^/]+\/$/, '')))
    .map((folder) => posix.basename(folder));
  return types.flatMap((name) => (name === '*' ? visible : name));
}
