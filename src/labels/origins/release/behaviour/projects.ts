import { posix } from 'node:path';
import picomatch from 'picomatch';
import { z } from 'zod';
import type { Condition } from '../../../../../corpus/model/guide.js';
import { memo } from '../../../../../corpus/model/memo.js';
import type { Flow } from '../../../../sites/flow/flow.js';
import { foldersUp, jsonAt, textAt } from '../../../../sources/tree-text.js';
import type { Answer } from './values.js';

/** The folder of a file's package.json, which a guide's globs start from. */
export interface Project {
  /** Empty, or with a slash at its end. */
  readonly folder: string;
  /** In a monorepo, a package that only the root declares may be another project's. */
  readonly usesPackage: Answer;
}

/** What a guide asks about the files of a tree. */
export interface Projects {
  of(path: string): Project;
  /** For a condition with `path`, `file` or `text`, and a site in that file. */
  meets(condition: Condition, path: string): boolean;
}

const ranges = z.record(z.string(), z.unknown()).catch({});
const manifestSchema = z.object({ dependencies: ranges, devDependencies: ranges, peerDependencies: ranges });

export const globTest = (globs: readonly string[]): ((path: string) => boolean) => picomatch([...globs], { dot: true });

export function projectsIn({ workspace: { tree, packages } }: Flow): Projects {
  const projectAt = memo((start: string): Project => {
    const projects = foldersUp(start).flatMap((own) => {
      const folder = prefixOf(own);
      const manifest = jsonAt(tree, `${folder}package.json`, manifestSchema);
      return manifest
        ? { folder, declares: Object.values(manifest).some((list) => packages.some(({ name }) => name in list)) }
        : [];
    });
    const [{ folder, declares } = { folder: '', declares: true }] = projects;
    return { folder, usesPackage: declares || (projects.some((own) => own.declares) ? undefined : false) };
  });
  const of = (path: string): Project => projectAt(posix.dirname(path));
  const testOf = memo(globTest);
  const filesAt = memo((glob: string) => {
    const isMatch = globTest([glob]);
    return memo((folder: string) =>
      tree.paths.filter((path) => path.startsWith(folder) && isMatch(path.slice(folder.length))),
    );
  });

  const saysIn = memo((pattern: string | undefined) =>
    memo((path: string) => pattern === undefined || new RegExp(pattern, 'm').test(textAt(tree, path))),
  );

  return {
    of,
    meets({ path: globs, file, text }, path) {
      const { folder } = of(path);
      if (globs) return testOf(globs)(path.slice(folder.length));
      const files = file?.flatMap((glob) =>
        filesAt(glob)(glob.startsWith('./') ? prefixOf(posix.dirname(path)) : folder),
      );
      return (files ?? [path]).some((own) => saysIn(text)(own));
    },
  };
}

const prefixOf = (folder: string): string => (folder === '.' ? '' : `${folder}/`);
