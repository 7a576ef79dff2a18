import { posix } from 'node:path';
import { ts } from 'ts-morph';
import type { ModuleFunction, Scene } from './carrier.js';
import type { HostFile } from './host.js';
import type { Piece } from './insertion.js';
import { separated } from './names.js';
import { indented, oneOf } from './phrases.js';
import { restyleLines } from './style.js';

/** A new file beside the host's that exports the function, and the import of it. Undefined if the path is taken. */
export function modulePieces(
  { name, parameter, type, body }: ModuleFunction,
  file: HostFile,
  scene: Scene,
  claimPath: (path: string) => boolean,
): Piece[] | undefined {
  const { dir, name: hostStem, ext } = posix.parse(file.path);
  const stem = /[a-z][A-Z]/.test(hostStem) ? name : separated(name, hostStem.includes('_') ? '_' : '-');
  const extension = ext.replace(/x$/, '');
  const path = posix.join(dir, stem + extension);
  if (!file.imports || !claimPath(path)) return undefined;

  const { specifier, importedAs } = file.sdk;
  const sdk = importedAs ?? oneOf(scene, 'Client', 'Vendor', 'Api', 'Provider');
  const head = file.typed
    ? [`import type ${sdk} from '${specifier}';`, '', `export function ${name}(${parameter}: ${type}) {`]
    : [`/** @param {${type}} ${parameter} */`, `export function ${name}(${parameter}) {`];
  const lines = [...head, ...indented(body), '}'].map((line) =>
    line.replace(/\bSdk\b/g, file.typed ? sdk : `import('${specifier}').default`),
  );
  const imported = `import { ${name} } from './${stem}${importEnding(file, extension)}';`;
  return [
    { file: path, offset: 0, text: restyleLines(lines, file.style, '') },
    { file: file.path, offset: file.imports.offset, text: restyleLines([imported], file.style, file.imports.margin) },
  ];
}

/** Whether an import ends in `.ts`, `.js` or nothing depends on the project's runtime, which its other imports show. */
function importEnding({ source, typed }: HostFile, extension: string): string {
  const specifiers = source.statements.filter(ts.isImportDeclaration).map((each) => each.moduleSpecifier.getText());
  const ends = (pattern: RegExp): boolean => specifiers.some((specifier) => pattern.test(specifier));
  if (ends(/^.[.@~#].*\.[cm]?tsx?.$/)) return extension;
  const needsOne = extension.length > 3 || ends(/^.[.@~#].*\.[cm]?js.$/) || (!typed && !ends(/^.[.@~]/));
  return needsOne ? extension.replace('t', 'j') : '';
}
