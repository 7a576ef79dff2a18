import { ts } from 'ts-morph';
import { nodeAt } from '../../corpus/sites/syntax.js';

/** The third argument is how editors check only what is on screen. The pinned compiler has it, but doesn't declare it. */
type CheckRegions = (file: ts.SourceFile, token: undefined, regions: ts.Node[]) => readonly ts.Diagnostic[];

/** The errors that start in one statement, at the cost of checking that statement alone. */
export function errorsIn(region: ts.Node, program: ts.Program): ts.Diagnostic[] {
  const check: CheckRegions = program.getSemanticDiagnostics;
  return check(region.getSourceFile(), undefined, [region]).filter(
    ({ start = 0 }) => region.pos <= start && start < region.end,
  );
}

/**
 * The smallest statement around an offset that can be checked alone. One inside a callback can't: the types of the
 * callback's parameters come from the call around it. A comment, such as `@ts-expect-error`, has none.
 */
export function regionAt(file: ts.SourceFile, offset: number): ts.Node | undefined {
  const inner = nodeAt(file, offset);
  if (offset < inner.getStart()) return undefined;
  let region: ts.Node | undefined;
  for (let node = inner; !ts.isSourceFile(node); node = node.parent) {
    if (ts.isExpression(node)) region = undefined;
    else if (ts.isBlock(node.parent) || ts.isSourceFile(node.parent)) region ??= node;
  }
  return region;
}
