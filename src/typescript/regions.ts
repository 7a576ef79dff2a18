import { ts } from 'ts-morph';
import { sortBy } from '../../corpus/model/canonical.js';
import { isFunction } from '../../corpus/sites/syntax.js';

/** The third argument is how editors check only what is on screen. The pinned compiler has it, undeclared. */
type CheckRegions = (file: ts.SourceFile, token: undefined, regions: ts.Node[]) => readonly ts.Diagnostic[];

/** The errors that start in one statement, at the cost of checking that statement alone. */
export function errorsIn(region: ts.Node, program: ts.Program): ts.Diagnostic[] {
  const check: CheckRegions = program.getSemanticDiagnostics;
  return check(region.getSourceFile(), undefined, [region]).filter(
    ({ start = 0 }) => region.pos <= start && start < region.end,
  );
}

/**
 * Whether a `@ts-expect-error` in or above a node may no longer be needed, which only a check of the whole file reports.
 * One is surely needed while the checker, which knows nothing of such comments, has an error on the line below it.
 */
export function mayHaveIdleDirective(node: ts.Node, program: ts.Program): boolean {
  const file = node.getSourceFile();
  const lineOf = (offset: number): number => file.getLineAndCharacterOfPosition(offset).line;
  const directives = [...node.getFullText(file).matchAll(/@ts-expect-error/g)];
  if (directives.length === 0) return false;
  const checker = program.getTypeChecker() as ts.TypeChecker & { getDiagnostics: CheckRegions };
  const failing = checker.getDiagnostics(file, undefined, [regionAround(node)]).map(({ start = 0 }) => lineOf(start));
  return directives.some(({ index }) => !failing.includes(lineOf(node.pos + index) + 1));
}

/** What to check for the errors in some nodes of one file: statements or members, in order and none within another. */
export function regionsAround(nodes: readonly ts.Node[]): ts.Node[] {
  const regions = new Set(nodes.map(regionAround));
  const outermost = [...regions].filter(({ parent }) => !ts.findAncestor(parent, (own) => regions.has(own)));
  return sortBy(outermost, ({ pos }) => pos);
}

/**
 * The smallest piece that can be checked alone. A statement in a callback can't, if the types of its parameters come
 * from the call around it.
 */
function regionAround(inner: ts.Node): ts.Node {
  let region: ts.Node | undefined;
  for (let node = inner; !ts.isSourceFile(node); node = node.parent) {
    if (isTypedByContext(node)) region = undefined;
    else if (standsAlone(node)) region ??= node;
  }
  return region ?? inner.getSourceFile();
}

const isTypedByContext = (node: ts.Node): boolean =>
  isFunction(node) &&
  (ts.isExpression(node) || ts.isObjectLiteralExpression(node.parent)) &&
  node.parameters.some(({ type }) => !type);

const standsAlone = (node: ts.Node): boolean =>
  ts.isStatement(node) || (ts.isClassElement(node) && ts.isClassDeclaration(node.parent));
