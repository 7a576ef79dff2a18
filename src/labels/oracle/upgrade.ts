import { ts } from 'ts-morph';
import { groupBy } from '../../../corpus/model/canonical.js';
import { lazy, memo } from '../../../corpus/model/memo.js';
import { inPackage, isWritten, pathOf, treeRoot } from '../../../corpus/sites/position.js';
import { nodeAt } from '../../../corpus/sites/syntax.js';
import { isComponent } from '../../sources/file-kinds.js';
import { isFailedCall, isForWantOfType, isStrictnessError } from '../../typescript/error-codes.js';
import { type ProjectProgram, projectProgram } from '../../typescript/project-program.js';
import { type Project, projectsOf } from '../../typescript/projects.js';
import { isTyped } from '../../typescript/resolve.js';
import { wordsOf } from '../../typescript/words.js';
import type { Workspace } from '../../typescript/workspace.js';
import { bothSides } from './both-sides.js';
import { assertSdkResolves, type Diagnostic, diagnose, diagnosticIn, keyOf } from './compiler.js';
import { exposedBetween } from './exposed.js';
import { type Fate, fateOf } from './fates.js';
import { droppedDefaults, importsBehind, uncallableNamespaces } from './hollow-imports.js';
import {
  type LostName,
  lostAmong,
  namesIn,
  type Side,
  usesOfDroppedParameters,
  usesOfFailedImports,
} from './lost-names.js';
import { promisedAmong } from './promised.js';
import { roomIn, type Spare } from './room.js';
import { staleUses } from './stale.js';

export interface Lost {
  readonly node: ts.Node;
  readonly fate: LostName['fate'];
  /** For a use of an import that fails, the error on that import. */
  readonly through?: Diagnostic;
  /** Its owner has lost its type, and no type of the new version has a member of this name. */
  readonly isExtinct?: boolean;
}

export interface Upgraded {
  readonly diagnostics: readonly Diagnostic[];
  /** The errors of both sides that are no matter of strictness. A new one could hide behind them. */
  readonly standing: readonly Diagnostic[];
  /** The names that meant something of a package under test and no longer do, or are newly deprecated or async. */
  readonly lost: readonly Lost[];
  /** What each name that was asked about means in the new version. */
  readonly fates: ReadonlyMap<ts.Node, Fate>;
}

export interface Asked {
  /** The readable scripts by path. Answers are in terms of these files. */
  readonly files: ReadonlyMap<string, ts.SourceFile>;
  /** The paths that may have to do with the packages under test. */
  readonly near: ReadonlySet<string>;
  readonly names: readonly ts.Node[];
}

/**
 * Compiles a tree on both sides of a real upgrade as its owner would, a project at a time. It is told nothing of what
 * changed. A project with no file near the packages is passed over, as is a far file that the owner doesn't check
 * or that nothing of the upgrade can reach.
 */
export function compileUpgrade(before: Workspace, after: Workspace, asked: Asked, spare: Spare): Upgraded {
  const room = roomIn(after, [...asked.files.values()], spare);
  const namesByPath = groupBy(asked.names, (name) => pathOf(name.getSourceFile()));
  const diagnostics: Diagnostic[] = [];
  const standing: Diagnostic[] = [];
  const lost: Lost[] = [];
  const fates = new Map<ts.Node, Fate>();
  const uninferred = new Set<string>();
  const differs = (name: string): boolean =>
    before.files.packageAt(name)?.integrity !== after.files.packageAt(name)?.integrity;

  // This and `examine` are functions, since the body of a loop would hold its checkers while the next are opened.
  function compile(project: Project): void {
    const paths = project.paths.filter((path) => project.isChecked(path) || asked.near.has(path));
    const declaring = project.listed.filter((path) => asked.files.has(path) && project.isChecked(path));
    const open = (workspace: Workspace): ProjectProgram => {
      const opened = projectProgram(workspace, project, [...new Set([...declaring, ...paths])]);
      assertSdkResolves(opened.program);
      return opened;
    };
    const { old, now, lighten } = bothSides((side) => open(side === 'old' ? before : after), room);
    const wordsIn = memo((side: typeof old) => wordsOf(side().program.getSourceFiles().filter(inPackage)));
    const isDropped = (word: string): boolean => wordsIn(old).has(word) && !wordsIn(now).has(word);
    const exposed = lazy(() => exposedBetween([old(), now()], differs));
    const reached = paths.filter((path) => asked.near.has(path) || exposed().has(treeRoot + path));
    // A side at a time, so that a checker which `lighten` lets go is not opened again for the next file.
    const newErrors = errorsAmong(reached, now, lighten);
    // Most files have no error in the new version, and so need no look at the old one.
    const oldErrors = errorsAmong([...newErrors.keys()], old, lighten);

    function examine(path: string, file: ts.SourceFile): void {
      const all = newErrors.get(path) ?? [];
      const errors = newAmong(all, oldErrors.get(path) ?? []);
      const kept = all
        .filter((each) => !errors.some(({ error }) => error === each))
        .map((error) => diagnosticIn(file, error));
      standing.push(...kept.filter((error) => !error.deprecation && !isStrictnessError(error)));
      const own = errors.map(({ error, wasWrong }) => {
        const diagnostic = diagnosticIn(file, error);
        const doubtful = wasWrong || (!isStrict(project, path) && isStrictnessError(diagnostic));
        return { ...diagnostic, doubtful, inferred: !isTyped(path) && !isComponent(path) };
      });
      diagnostics.push(...own);

      const [was, is] = [lazy(() => sideOf(old(), path)), sideOf(now(), path)];
      for (const name of own.filter(isFailedCall).flatMap(({ start }) => typeParametersAt(is, start)))
        uninferred.add(name);
      const names = namesByPath.get(path) ?? [];
      for (const name of names) fates.set(name, fateOf(is.checker, nodeAt(is.file, name.getStart())));
      const mayHideErrors =
        own.some(({ deprecation }) => !deprecation) || /@ts-(ignore|expect-error|nocheck)/.test(file.text);
      const failures = errors.map(({ error }) => error).filter((error) => !isMissed(error));
      const starts = new Set(names.map((name) => name.getStart()));
      const found = [
        ...promisedAmong(starts, was, is),
        ...lostAmong(new Set([...starts, ...(mayHideErrors ? namesIn(file) : [])]), was, is),
        ...staleUses(was, is),
        ...uncallableNamespaces(was, is),
        ...droppedDefaults(was, is, after.files, hasInterop(project, path)),
        ...(failures.length > 0
          ? [
              ...usesOfFailedImports(was(), failures),
              ...importsBehind(was(), is, failures),
              ...usesOfDroppedParameters(was(), is),
            ]
          : []),
      ];
      for (const { start, fate, importedAt, wasMember } of new Map(found.map((each) => [each.start, each])).values()) {
        if (!isWritten(file, start)) continue;
        const node = nodeAt(file, start);
        const through = own.find((error) => error.start === importedAt);
        lost.push({ node, fate, through, isExtinct: wasMember && isDropped(node.getText()) });
      }
    }

    for (const path of reached) {
      const file = asked.files.get(path);
      lighten();
      if (file) examine(path, file);
    }
  }

  for (const project of projectsOf(before, [...asked.files.keys()])) {
    if (project.paths.some((path) => asked.near.has(path))) compile(project);
  }
  after.keepOnly(spare.files);
  const sorted = diagnostics.map((own) => ({ ...own, wantsType: isForWantOfType(own, uninferred) }));
  return { diagnostics: sorted, standing, lost, fates };
}

function typeParametersAt({ checker, file }: Side, start: number): string[] {
  const call = ts.findAncestor(nodeAt(file, start), ts.isCallExpression);
  const signatures = call ? checker.getTypeAtLocation(call.expression).getCallSignatures() : [];
  return signatures.flatMap(({ typeParameters = [] }) => typeParameters.map(({ symbol }) => symbol.name));
}

const isStrict = ({ options, isChecked }: Project, path: string): boolean =>
  isChecked(path) && (options.strict ?? options.strictNullChecks ?? false);

/** Whether a default import may stand for a whole CommonJS module. Before TypeScript 6, a tsconfig had to ask for that. */
const hasInterop = ({ options, isChecked }: Project, path: string): boolean =>
  !isChecked(path) ||
  options.module !== ts.ModuleKind.CommonJS ||
  !!(options.esModuleInterop || options.allowSyntheticDefaultImports);

function sideOf({ program }: ProjectProgram, path: string): Side {
  const file = program.getSourceFile(treeRoot + path);
  if (!file) throw new Error(`the compiler did not load ${path}`);
  return { checker: program.getTypeChecker(), file };
}

/** `wasWrong` is for an error that takes the place of another: the code may not have compiled before. */
function newAmong(
  errors: readonly ts.Diagnostic[],
  known: readonly ts.Diagnostic[],
): { error: ts.Diagnostic; wasWrong: boolean }[] {
  const [keys, remaining] = [new Set(known.map(keyOf)), new Set(errors.map(keyOf))];
  const replaced = known.filter(
    (error) =>
      !remaining.has(keyOf(error)) && !error.reportsDeprecated && !isStrictnessError({ ...error, message: '' }),
  );
  return errors
    .filter((error) => !keys.has(keyOf(error)))
    .map((error) => ({ error, wasWrong: replaced.some(({ start }) => start === error.start) }));
}

const missedTypes = "The project's module resolution finds no types for this module.";
const isMissed = ({ messageText }: ts.Diagnostic): boolean => messageText === missedTypes;

/** For each of these files that has any. */
function errorsAmong(
  paths: readonly string[],
  side: () => ProjectProgram,
  lighten: () => void,
): Map<string, ts.Diagnostic[]> {
  const errors = paths.map((path) => {
    lighten();
    return [path, errorsOf(side(), path)] as const;
  });
  return new Map(errors.filter(([, own]) => own.length > 0));
}

function errorsOf(compiled: ProjectProgram, path: string): ts.Diagnostic[] {
  const { file } = sideOf(compiled, path);
  const error = { file, code: 2307, category: 1, messageText: missedTypes };
  const missed = (compiled.missed.get(file.fileName) ?? []).map((span) => ({ ...span, ...error }));
  const errors = [...diagnose(compiled.program, file, { deprecations: true }), ...missed];
  return errors.filter(({ start = 0 }) => isWritten(file, start));
}
