import { ts } from 'ts-morph';
import { groupBy } from '../../../corpus/model/canonical.js';
import { memo } from '../../../corpus/model/memo.js';
import { inPackage, inTree, isWritten, pathOf } from '../../../corpus/sites/position.js';
import { plainCode } from '../../typescript/error-codes.js';
import { errorsIn, mayHaveIdleDirective, regionsAround } from '../../typescript/regions.js';
import { canaryFile } from '../../typescript/virtual-files.js';
import { sdkModule, type Workspace } from '../../typescript/workspace.js';

/** A diagnostic that the tree has under a change, and not without it. */
export interface Diagnostic {
  readonly file: ts.SourceFile;
  readonly start: number;
  readonly end: number;
  readonly code: number;
  readonly message: string;
  /** What the compiler adds about other places, such as the property that a type is expected by. */
  readonly related?: string;
  /** A suggestion to leave something deprecated, and no error. */
  readonly deprecation: boolean;
  /** The source's own settings may not report it, or the same place had another error before. */
  readonly doubtful?: boolean;
  /** It rests on types that were only inferred, as those of JavaScript are. */
  readonly inferred?: boolean;
  /** It is of the sort that another error causes, by leaving a value without its type. */
  readonly wantsType?: boolean;
}

export interface Compilation {
  readonly diagnostics: readonly Diagnostic[];
  /** Whether the name at this node still means something that a linked package declares. */
  resolves(name: ts.Node): boolean;
  /** The packages' files that have syntax errors, of those that differ from before. */
  readonly brokenFiles: readonly string[];
}

/**
 * Compiles some files of the same tree against other declarations. It is told nothing of what changed.
 * Given `places`, it loads the files and checks only the statements that hold those.
 */
type CompilerOracle = (after: Workspace, files: Iterable<ts.SourceFile>, places?: readonly ts.Node[]) => Compilation;

const deprecationCodes = [6385, 6387];

export function diagnose(program: ts.Program, file: ts.SourceFile, { deprecations = false } = {}): ts.Diagnostic[] {
  return [
    ...program.getSemanticDiagnostics(file),
    ...(deprecations ? suggestions(program, file).filter(({ code }) => deprecationCodes.includes(code)) : []),
  ];
}

/** The errors of each file, without its deprecations. */
export const errorsByFile = (diagnostics: readonly Diagnostic[]): Map<ts.SourceFile, Diagnostic[]> =>
  groupBy(
    diagnostics.filter(({ deprecation }) => !deprecation),
    ({ file }) => file,
  );

export function diagnosticIn(
  file: ts.SourceFile,
  { start = 0, length = 0, code, messageText, relatedInformation = [] }: ts.Diagnostic,
): Diagnostic {
  const message = ts.flattenDiagnosticMessageText(messageText, '\n');
  const related = relatedInformation.map((own) => ts.flattenDiagnosticMessageText(own.messageText, '\n')).join('\n');
  return { file, start, end: start + length, code, message, related, deprecation: deprecationCodes.includes(code) };
}

export function compilerOracle(before: ts.Program): CompilerOracle {
  assertSdkResolves(before);
  const known = memo((file: ts.SourceFile) => new Set(diagnose(before, file).map(keyOf)));
  const global = before.getSourceFiles().filter((file) => inTree(file) && declaresGlobals(file));

  function diagnoseAt(program: ts.Program, file: ts.SourceFile, places: readonly ts.Node[]): readonly ts.Diagnostic[] {
    const regions = regionsAround(places);
    const isWhole = regions.includes(file) || places.some((place) => mayHaveIdleDirective(place, program));
    return isWhole ? diagnose(program, file) : regions.flatMap((region) => errorsIn(region, program));
  }

  return (after, asked, places) => {
    const files = [...new Set(asked)];
    const program = after.program([...global, ...files].map(pathOf));
    assertSdkResolves(program);
    const placesIn = places && groupBy(places, (place) => place.getSourceFile());
    const diagnostics = files.flatMap((file) =>
      (placesIn ? diagnoseAt(program, file, placesIn.get(file) ?? []) : diagnose(program, file))
        .filter((diagnostic) => !known(file).has(keyOf(diagnostic)) && isWritten(file, diagnostic.start ?? 0))
        .map((diagnostic) => diagnosticIn(file, diagnostic)),
    );
    const brokenFiles = program
      .getSourceFiles()
      .filter((file) => inPackage(file) && file !== before.getSourceFile(file.fileName))
      .filter((file) => program.getSyntacticDiagnostics(file).length > 0)
      .map(pathOf);
    return { diagnostics, brokenFiles, resolves: (name) => resolves(program.getTypeChecker(), name) };
  };
}

/** Messages change by themselves, so an error is known by its place and its code. */
export const keyOf = ({ start, code }: ts.Diagnostic): string => `${start}:${plainCode(code)}`;

const declaresGlobals = (file: ts.SourceFile): boolean =>
  (file.isDeclarationFile && !ts.isExternalModule(file)) ||
  file.statements.some(
    (own) => ts.isModuleDeclaration(own) && (ts.isStringLiteral(own.name) || own.name.text === 'global'),
  );

/** The language service reports deprecations through this method, which the public types leave out. */
function suggestions(program: ts.Program, file: ts.SourceFile): readonly ts.Diagnostic[] {
  if ('getSuggestionDiagnostics' in program && typeof program.getSuggestionDiagnostics === 'function') {
    return program.getSuggestionDiagnostics(file);
  }
  throw new Error('this compiler does not report deprecations');
}

/** The canary imports the SDK and holds a type error. Unless the compiler sees both, its silence means nothing. */
export function assertSdkResolves(program: ts.Program): void {
  const canary = program.getSourceFile(canaryFile);
  if (!sdkModule(program)) throw new Error("the compiler does not see the SDK's declarations");
  if (!canary || !program.getSemanticDiagnostics(canary).some(({ code }) => code === 2322)) {
    throw new Error('the compiler does not report a plain type error');
  }
}

function resolves(checker: ts.TypeChecker, name: ts.Node): boolean {
  const { parent } = name;
  const holder = ts.isObjectLiteralElement(parent) && parent.name === name ? parent.parent : undefined;
  const owner = holder && ts.isObjectLiteralExpression(holder) ? checker.getContextualType(holder) : undefined;
  const symbol = holder ? owner?.getNonNullableType().getProperty(name.getText()) : checker.getSymbolAtLocation(name);
  return symbol?.name === name.getText() && (symbol.declarations?.some(inPackage) ?? false);
}
