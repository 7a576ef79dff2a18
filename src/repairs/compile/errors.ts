import { ts } from 'ts-morph';
import { lazy, memo } from '../../../corpus/model/memo.js';
import { treeRoot } from '../../../corpus/sites/position.js';
import { isStrictnessError } from '../../typescript/error-codes.js';
import { projectProgram } from '../../typescript/project-program.js';
import { projectsOf } from '../../typescript/projects.js';
import type { Workspace } from '../../typescript/workspace.js';

export interface CompileError {
  readonly path: string;
  readonly start: number;
  readonly end: number;
  /** The code that it underlines. */
  readonly text: string;
  readonly code: number;
  readonly message: string;
}

/** The errors in one file. Nothing is compiled until a file is asked for. */
export type ErrorsIn = (path: string) => readonly CompileError[];

/** Under our own options, as a synthetic case or one of format 1 was labelled. */
export function errorsOfProgram(program: () => ts.Program): ErrorsIn {
  return memo((path: string) => errorsOf(program(), path));
}

/** Under the source's own tsconfig files. A file that its owner doesn't check is not held to the `strict` options. */
export function errorsOfProjects(
  workspace: Workspace,
  scripts: readonly string[],
  asked: ReadonlySet<string>,
): ErrorsIn {
  const readable = new Set(scripts);
  const projects = lazy(() =>
    projectsOf(workspace, scripts).map((project) => {
      const declares = (path: string): boolean =>
        readable.has(path) && (path.endsWith('.d.ts') || /\bdeclare\s+(?:global|module)\b/.test(workspace.text(path)));
      const roots = [...project.listed.filter(declares), ...project.paths.filter((path) => asked.has(path))];
      return { project, paths: new Set(project.paths), open: lazy(() => projectProgram(workspace, project, roots)) };
    }),
  );
  return memo((path: string) => {
    const owner = projects().find(({ paths }) => paths.has(path));
    if (!owner) return [];
    const { program, missed } = owner.open();
    const untyped = (missed.get(treeRoot + path) ?? []).map(({ start, length }) => {
      const text = program.getSourceFile(treeRoot + path)?.text.slice(start, start + length) ?? '';
      return { path, start, end: start + length, text, code: 2307, message: `The project finds no types for ${text}.` };
    });
    const errors = [...errorsOf(program, path), ...untyped];
    return owner.project.isChecked(path) ? errors : errors.filter((error) => !isStrictnessError(error));
  });
}

function errorsOf(program: ts.Program, path: string): CompileError[] {
  const file = program.getSourceFile(treeRoot + path);
  if (!file) return [];
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
    ({ start = 0, length = 0, code, messageText }) => ({
      ...{ path, start, end: start + length, text: file.text.slice(start, start + length) },
      ...{ code, message: ts.flattenDiagnosticMessageText(messageText, '\n') },
    }),
  );
}
