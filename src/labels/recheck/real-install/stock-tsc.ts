import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { ts } from 'ts-morph';
import { sortBy } from '../../../../corpus/model/canonical.js';
import { isJavaScript, isScript } from '../../../sources/file-kinds.js';
import { execute, Unchecked } from './tools.js';

export interface CompilerError {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly code: string;
  readonly message: string;
}

/** A tsconfig file of ours, which extends one of the source's. */
export interface Project {
  readonly config: string;
  /** The compilers to try. The one that checked the old side must check the new. */
  compilers: readonly string[];
}

/** What has no bearing on errors, or would stop a compiler that is newer than the source's. */
const overridden = {
  ...{ noEmit: true, skipLibCheck: true, composite: false, incremental: false, ignoreDeprecations: '6.0' },
  ...Object.fromEntries(
    `declaration declarationMap declarationDir emitDeclarationOnly isolatedDeclarations tsBuildInfoFile out outFile
     charset keyofStringsOnly noImplicitUseStrict noStrictGenericChecks suppressExcessPropertyErrors downlevelIteration
     suppressImplicitAnyIndexErrors importsNotUsedAsValues preserveValueImports generateTrace generateCpuProfile noCheck`
      .split(/\s+/)
      .map((option) => [option, null]),
  ),
};

const withoutTsconfig = { compilerOptions: { allowJs: true, checkJs: true, jsx: 'preserve', module: 'preserve' } };
const canary = 'corpus-canary.ts';

/** One project for each tsconfig file that lists a file which mentions the SDK, and which no earlier one lists. */
export function projectsIn(root: string, paths: readonly string[], sdk: string): Project[] {
  const configs = paths.filter((path) => /(?:^|\/)[jt]sconfig[\w.-]*\.json$/.test(path));
  if (configs.length === 0) writeFileSync(join(root, 'tsconfig.json'), JSON.stringify(withoutTsconfig));
  writeFileSync(join(root, canary), 'export const canary: number = "";\n');
  const users = paths.filter((path) => isScript(path) && readFileSync(join(root, path)).includes(sdk));
  const uncovered = new Set(users.map((path) => join(root, path)));
  const inOrder = sortBy(
    configs.length > 0 ? configs : ['tsconfig.json'],
    (path) => -path.split('/').length,
    (path) => (path.endsWith('sconfig.json') ? 0 : /base|common|shared|lint/.test(path) ? 2 : 1),
  );
  return inOrder.flatMap((path, index) => {
    const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: () => {} };
    const { fileNames = [], options = {} } = ts.getParsedCommandLineOfConfigFile(join(root, path), {}, host) ?? {};
    if (fileNames.filter((name) => uncovered.delete(join(name))).length === 0) return [];
    const config = join(root, dirname(path), `corpus-${index}.json`);
    // Before version 6, every `@types` package was included and `strict` was off.
    const defaults = {
      strict: options.strict ?? false,
      types: options.types?.filter((name) => isFound(name, config, options)) ?? ['*'],
    };
    // The option may stand in a base that is outside the source's directory.
    const listsJavaScript = fileNames.some(isJavaScript);
    const compilerOptions = { ...overridden, ...defaults, ...(listsJavaScript && { allowJs: true }), rootDir: root };
    const files = [join(root, canary), ...fileNames];
    writeFileSync(config, JSON.stringify({ extends: join(root, path), compilerOptions, files, include: [] }));
    return [{ config, compilers: ['typescript-native', 'typescript'] }];
  });
}

/** One entry of `types` that isn't there would silence every error. */
const isFound = (name: string, config: string, options: ts.CompilerOptions): boolean =>
  name === '*' ||
  ts.resolveTypeReferenceDirective(name, config, options, ts.sys).resolvedTypeReferenceDirective !== undefined;

/** Runs tsc 7, or tsc 6 if that refuses the options. A run that misses the canary's error checked no types. */
export async function compile(project: Project, root: string, tools: string): Promise<CompilerError[]> {
  let said = '';
  for (const compiler of project.compilers) {
    const args = [
      '--max-old-space-size=8192',
      join(tools, compiler, 'bin/tsc'),
      '-p',
      project.config,
      '--pretty',
      'false',
    ];
    const { output } = await execute(process.execPath, args, root);
    const errors = [...output.matchAll(/^(\S.*?)\((\d+),(\d+)\): error (TS\d+): (.*)/gm)].map(
      ([, file = '', line, column, code = '', message = '']) => ({
        file,
        line: Number(line),
        column: Number(column),
        code,
        message,
      }),
    );
    said = output.split('\n')[0] ?? '';
    if (!errors.some(({ file }) => file === canary)) continue;
    project.compilers = [compiler];
    return errors;
  }
  throw new Unchecked(`tsc checked no types in ${relative(root, dirname(project.config)) || '.'}: ${said}`);
}
