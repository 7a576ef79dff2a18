import { posix } from 'node:path';
import semver from 'semver';
import { ts } from 'ts-morph';
import { z } from 'zod';
import type { Tree } from '../../../../corpus/model/tree.js';
import { affected, type Claim, type Judgement, unknown } from '../../../../corpus/sites/claim.js';
import { pathOf } from '../../../../corpus/sites/position.js';
import { unwrapped } from '../../../../corpus/sites/syntax.js';
import type { SiteIndex } from '../../../sites/site-index.js';
import { declaredRange } from '../../../sources/sdk/declarations.js';
import { foldersUp, jsonAt, textAt } from '../../../sources/tree-text.js';
import { importOf, isErased, isUsedAsValue } from '../../../typescript/bindings.js';
import { type Project, projectsOf } from '../../../typescript/projects.js';
import { claimsIn } from './module-claims.js';

/** The places that take an export from the SDK's CommonJS build. The oracle compiles all code as modules, and can't see them. */
export function commonJsClaims({ files, flow }: SiteIndex, name: string): Claim[] {
  const { tree, packages } = flow.workspace;
  const isSdk = (node: ts.Node | undefined): boolean =>
    !!node && ts.isStringLiteralLike(node) && node.text === packages[0].name;
  const isRequired = (expression: ts.Expression | undefined): boolean => {
    const call = expression && unwrapped(expression);
    return !!call && ts.isCallExpression(call) && call.expression.getText() === 'require' && isSdk(call.arguments[0]);
  };

  function judge(node: ts.Identifier): Judgement | undefined {
    const { parent } = node;
    if (ts.isPropertyAccessExpression(parent)) return isRequired(parent.expression) ? affected : undefined;
    if (!(ts.isBindingElement(parent) || ts.isImportSpecifier(parent)) || (parent.propertyName ?? parent.name) !== node)
      return undefined;
    if (ts.isBindingElement(parent)) return isRequired(parent.parent.parent.initializer) ? affected : undefined;
    if (!isSdk(parent.parent.parent.parent.moduleSpecifier) || !isUsedAsValue(flow.checker, parent.name))
      return undefined;
    return { commonjs: affected, unknown: unknown('undecided-use'), module: undefined }[
      moduleFormatOf(tree, pathOf(node.getSourceFile()))
    ];
  }

  return claimsIn(files, (node) => (ts.isIdentifier(node) && node.text === name ? judge(node) : undefined));
}

/** The places that load a package as CommonJS would. They break on an older Node, if that is what the project asks for. */
export function commonJsLoads({ files, flow: { checker, workspace } }: SiteIndex, name: string): Claim[] {
  const { tree } = workspace;
  const requiring = projectsOf(workspace, [...files].map(pathOf)).filter(compilesToRequire);
  return claimsIn(files, (node) => {
    const statement = ts.isStringLiteralLike(node) && node.text === name ? importOf(node) : undefined;
    if (!statement) return undefined;
    const path = pathOf(node.getSourceFile());
    const isRequired = ts.isCallExpression(node.parent)
      ? node.parent.expression.getText() === 'require'
      : !isErased(checker, statement) && moduleFormatOf(tree, path) === 'commonjs';
    if (!isRequired) return undefined;
    const isSure = ts.isCallExpression(node.parent)
      ? !isBundled(tree, path)
      : requiring.some(({ paths }) => paths.includes(path));
    return isSure && oldestNode(tree, path) < 20 ? affected : unknown('undecided-use');
  });
}

const compilesToRequire = ({ options: { module } }: Project): boolean =>
  module !== undefined && /^(CommonJS|Node)/.test(ts.ModuleKind[module]);

/** The lowest major version of Node that a file's project allows, by the first of these to say. */
function oldestNode(tree: Tree, file: string): number {
  const engines = z.object({ engines: z.object({ node: z.string() }) });
  const ranges = foldersUp(posix.dirname(file)).flatMap((folder) => [
    jsonAt(tree, posix.join(folder, 'package.json'), engines)?.engines.node,
    textAt(tree, posix.join(folder, '.nvmrc')).trim() || undefined,
    declaredRange(tree, folder, '@types/node'),
  ]);
  const [first] = ranges.flatMap(
    (range) => (range && semver.validRange(range) && semver.minVersion(range)?.major) || [],
  );
  return first ?? Number.POSITIVE_INFINITY;
}

/** A bundler gives a file the `import` build of a package, whatever Node would. */
const bundling =
  /"(next|nuxt|vite|webpack|rollup|parcel|esbuild|tsup|astro|wrangler|react-scripts|react-native|gatsby|@remix-run\/dev|@angular\/core)"\s*:|"moduleResolution"\s*:\s*"bundler"/i;

/** What a file's `import` statements become when it runs, by Node's rule. `unknown` where a bundler may decide. */
function moduleFormatOf(tree: Tree, file: string): 'commonjs' | 'module' | 'unknown' {
  if (/\.c[jt]s$/.test(file)) return 'commonjs';
  // JavaScript that has an import statement is a module, or else is bundled.
  if (!/\.tsx?$/.test(file)) return 'module';
  const folder = projectOf(tree, file);
  if (folder === undefined) return 'unknown';
  if (jsonAt(tree, posix.join(folder, 'package.json'), z.object({ type: z.literal('module') }))) return 'module';
  return isBundled(tree, file) ? 'unknown' : 'commonjs';
}

const projectOf = (tree: Tree, file: string): string | undefined =>
  foldersUp(posix.dirname(file)).find((above) => tree.read(posix.join(above, 'package.json')));

function isBundled(tree: Tree, file: string): boolean {
  const folder = projectOf(tree, file) ?? '.';
  return ['package.json', 'tsconfig.json'].some((name) => bundling.test(textAt(tree, posix.join(folder, name))));
}
