import { z } from 'zod';

/** One package's move to a later major version, in one commit. */
const upgradeSchema = z.object({
  package: z.string(),
  from: z.string(),
  to: z.string(),
  commit: z.string(),
  parent: z.string(),
  /** The folder of the package.json, or the one that holds all of them if several moved. */
  directory: z.string(),
  /** The commit's day, in UTC. */
  date: z.string(),
  /** Whether every package.json has it for development only. */
  development: z.boolean(),
  /** The main package of those that moved together. All that follows is said of them as one. */
  main: z.string(),
  /** The last commit of the repair, if that came after `commit`. */
  through: z.string().optional(),
  /** Scripts that were there before and were edited, and those of them that imported one of the packages. */
  editedFiles: z.int(),
  editedImporters: z.int(),
  /** Other dependencies that the commit moved, added or removed. */
  otherDependencies: z.int(),
  /** The scripts in the case's folder at `parent`. Only the main package has it. */
  scripts: z.int().optional(),
});
export type PackageUpgrade = z.infer<typeof upgradeSchema>;

/** All that follows from one commit's history. */
export const upgradeFindingsSchema = z.object({
  commit: z.string(),
  /** Whether it ever had a dependency, gave one a version, and changed one's range. */
  usesVendor: z.boolean(),
  pinned: z.boolean(),
  bumped: z.boolean(),
  upgrades: z.array(upgradeSchema),
  shallow: z.boolean(),
  /** Versions of files that were needed, and are missing, too large or not JSON. */
  unread: z.int(),
});
export type UpgradeFindings = z.infer<typeof upgradeFindingsSchema>;

export type Upgrade = { readonly repo: string } & PackageUpgrade;

export const maxOtherDependencies = 5;

/** Its commits did little else, so their edits can be read as the repair. */
export const isFocused = ({ editedFiles, editedImporters, otherDependencies }: PackageUpgrade): boolean =>
  editedImporters > 0 && editedImporters * 2 >= editedFiles && otherDependencies <= maxOtherDependencies;
