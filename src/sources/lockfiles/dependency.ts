import semver from 'semver';

/** One package's need for another. */
export interface Dependency {
  readonly name: string;
  /** As its package.json writes it, or as its catalog does. */
  readonly range?: string;
  /** The folder of that package.json, from the lockfile's own; `.` for the same one. */
  readonly folder: string;
}

/** Parses a lockfile once, and gives a way to look in it; undefined if the text is not of its format. */
export type Reader = (text: string) => ((dependency: Dependency) => string | undefined) | undefined;

/** What follows `name@`, if the text starts with that. */
export const afterName = (name: string, text: string | undefined): string | undefined =>
  text?.startsWith(`${name}@`) ? text.slice(name.length + 1) : undefined;

/** For lockfiles that are keyed by range, when no key is the range as written: a rewritten or overridden one. */
export function likeliest(versions: readonly string[], range = '*'): string | undefined {
  const distinct = [...new Set(versions)].filter((version) => semver.valid(version));
  return semver.maxSatisfying(distinct, range) ?? (distinct.length === 1 ? distinct[0] : undefined);
}
