import { ts } from 'ts-morph';
import { pathOf } from '../../corpus/sites/position.js';
import type { SdkCall } from '../../corpus/sites/site.js';
import { enclosingFunction, isOperator } from '../../corpus/sites/syntax.js';
import type { Operation } from './api.js';
import { type Gap, gapAbove, gapAfter, gapBelow, statementOf } from './gaps.js';
import { wordsIn } from './names.js';
import { type Style, styleOf } from './style.js';

export interface HostFile {
  readonly path: string;
  readonly source: ts.SourceFile;
  readonly style: Style;
  /** False for JavaScript. */
  readonly typed: boolean;
  /** Every word in it, and every name that we have given since. */
  readonly taken: Set<string>;
  /** Where one more import can go. Absent unless it is an ES module. */
  readonly imports: Gap | undefined;
  readonly sdk: { readonly specifier: string; readonly importedAs: string | undefined };
}

/** A real call, and the room that there is in and around it. */
export interface Host {
  readonly file: HostFile;
  readonly node: ts.CallExpression;
  readonly operation: Operation;
  readonly above: Gap;
  /** How the code there names the SDK's client, or failing that this one operation. */
  readonly client: string | undefined;
  readonly callee: string | undefined;
  /** The params that it surely does not pass. */
  readonly omitted: ReadonlySet<string>;
  /** The variable that holds its result. `declared` is false for an assignment. */
  readonly result: { readonly name: string; readonly below: Gap; readonly declared: boolean } | undefined;
  readonly canAwait: boolean;
  /** The compiler knows which operation is called. */
  readonly resolves: boolean;
}

export function hostFileOf(source: ts.SourceFile, sdk: string): HostFile {
  const imports = source.statements.filter(ts.isImportDeclaration);
  const specifierOf = ({ moduleSpecifier }: ts.ImportDeclaration): string => moduleSpecifier.getText().slice(1, -1);
  const own = imports.find((each) => specifierOf(each).replace(/^npm:|(?<=[^/])@[^/]*$/g, '') === sdk);
  const last = imports.at(-1);
  return {
    path: pathOf(source),
    source,
    style: styleOf(source),
    typed: /\.[cm]?tsx?$/.test(source.fileName),
    taken: wordsIn(source.text),
    imports: last && gapAfter(source, last.end, last),
    sdk: { specifier: own ? specifierOf(own) : sdk, importedAs: own?.importClause?.name?.text },
  };
}

/** Names and calls without arguments: all of the source that our own text ever repeats. */
const chainOfNames = /^[\w$]+(\(\))?!?(\.#?[\w$]+(\(\))?!?)*$/;

export function hostOf(call: SdkCall, operation: Operation, file: HostFile, resolves: boolean): Host | undefined {
  const { node } = call;
  const statement = statementOf(node);
  const above = statement && gapAbove(statement);
  if (!statement || !above || !ts.isCallExpression(node) || call.rung !== 'static') return undefined;

  const written = node.expression.getText().replace(/\s*\n\s*/g, '');
  const callee = chainOfNames.test(written) ? written : undefined;
  const suffix = `.${operation.element}`;
  const scope = enclosingFunction(node);
  const isAsync = !ts.isSourceFile(scope) && Boolean(ts.getCombinedModifierFlags(scope) & ts.ModifierFlags.Async);
  return {
    file,
    node,
    operation,
    above,
    client: operation.onClient && callee?.endsWith(suffix) ? callee.slice(0, -suffix.length) : undefined,
    callee,
    omitted: new Set([...call.accepted].flatMap(([{ name }, presence]) => (presence === 'omits' ? [name] : []))),
    result: resultOf(node, operation, statement),
    canAwait: isAsync || ts.isAwaitExpression(node.parent),
    resolves,
  };
}

function resultOf(call: ts.CallExpression, operation: Operation, statement: ts.Statement): Host['result'] {
  const value = ts.isAwaitExpression(call.parent) ? call.parent : operation.returnsPromise ? undefined : call;
  const below = gapBelow(statement);
  const holder = value?.parent;
  if (!holder || !below) return undefined;
  if (ts.isVariableDeclaration(holder) && ts.isIdentifier(holder.name) && holder.parent.parent === statement) {
    const isPlainConstant = !holder.type && Boolean(holder.parent.flags & ts.NodeFlags.Const);
    return { name: holder.name.text, below, declared: isPlainConstant };
  }
  const isAssigned = isOperator(holder, ts.SyntaxKind.EqualsToken) && holder.parent === statement;
  if (!isAssigned || !ts.isExpressionStatement(statement) || !ts.isIdentifier(holder.left)) return undefined;
  return { name: holder.left.text, below, declared: false };
}
