import { z } from 'zod';
import { writtenDescriptionSchema } from './description.js';
import { origins, severities } from './vocabulary.js';

export const upgradeSchema = z.strictObject({
  to: z.string().min(1).optional().describe('The SDK version to move to.'),
  openapi: writtenDescriptionSchema.optional().describe('For raw HTTP, the description to move to.'),
  commit: z.string().min(1).optional().describe('The commit that made the migration.'),
  through: z.string().min(1).optional().describe('The last commit of the repair, if that came after `commit`.'),
  companions: z.record(z.string(), z.string()).optional().describe('Packages that move too, with their new versions.'),
  changes: z.string().min(1).optional().describe("A file of further changes: your own, or oasdiff's JSON."),
});
export type Upgrade = z.infer<typeof upgradeSchema>;

export const importedLabelsSchema = z.strictObject({
  credit: z.string().min(1).describe('Who made the labels.'),
  complete: z.boolean().default(false).describe('Every affected site is listed, so other findings are false.'),
  sites: z.array(
    z.strictObject({
      file: z.string().min(1),
      line: z.int().min(1),
      rule: z.string().min(1),
      severity: z.enum(severities).default('breaking'),
    }),
  ),
});
export type ImportedLabels = z.infer<typeof importedLabelsSchema>;

export const limitsSchema = z.strictObject({
  cases: z.int().min(1).default(8).describe('The most cases of each synthetic origin from one source.'),
  changes: z.int().min(1).default(30).describe('The most changes in one synthetic case.'),
});
export type Limits = z.infer<typeof limitsSchema>;

const recipeSourceSchema = z
  .strictObject({
    repo: z.string().min(1).optional().describe('owner/name, or a git URL.'),
    npm: z.string().min(1).optional().describe('name@version.'),
    path: z.string().min(1).optional().describe('A local folder, from the recipe. It never counts as real.'),
    commit: z.string().min(1).optional().describe('A SHA, or a ref that freeze resolves. Default: HEAD.'),
    directory: z.string().min(1).optional().describe("The folder that becomes the tree's root."),
    vendor: z.string().min(1).optional(),
    sdk: z.string().min(1).optional().describe("The SDK version. Default: the lockfile's, else the range's."),
    openapi: writtenDescriptionSchema
      .optional()
      .describe('For raw HTTP, the OpenAPI description, in place of a vendor.'),
    origins: z.array(z.enum(origins)).min(1).optional(),
    limits: limitsSchema.optional().describe("In place of the recipe's."),
    upgrade: upgradeSchema.optional(),
    imported: importedLabelsSchema.optional(),
    subsets: z
      .array(z.string().regex(/^[\w-]+$/))
      .optional()
      .describe('Named subsets that hold this source.'),
  })
  .refine(({ repo, npm, path }) => [repo, npm, path].filter(Boolean).length === 1, {
    error: 'a source needs exactly one of repo, npm and path',
  });
export type RecipeSource = z.infer<typeof recipeSourceSchema>;

export const recipeSchema = z.strictObject({
  version: z.literal(1).default(1).describe("This file's format."),
  name: z.string().min(1),
  seed: z.int().default(1),
  origins: z.array(z.enum(origins)).min(1).optional().describe('Default: all that apply.'),
  vendor: z.string().min(1).optional().describe("A built-in vendor, a vendor's file or any npm package name."),
  guides: z
    .array(z.string().min(1))
    .optional()
    .describe('Your own guides. Each applies to the upgrades that cross its version.'),
  limits: limitsSchema.prefault({}),
  sources: z.array(recipeSourceSchema).min(1),
});
export type Recipe = z.infer<typeof recipeSchema>;
