import { z } from 'zod';
import { effectOf } from './kinds.js';
import { changeKinds, severities } from './vocabulary.js';

const name = z.string().min(1);
const names = z.array(name).min(1);

const pattern = name.max(200).superRefine((text, context) => {
  try {
    new RegExp(text);
  } catch (error) {
    context.addIssue({ code: 'custom', message: error instanceof Error ? error.message : String(error) });
  }
});

const valueKinds = ['string', 'number', 'boolean', 'function', 'array', 'object'] as const;
export type ValueKind = (typeof valueKinds)[number];

const countOf = (...values: unknown[]): number => values.filter((value) => value !== undefined).length;

const conditionSchema = z
  .strictObject({
    follows: names
      .optional()
      .describe('The call is made on the result of a call with one of these names. A test is then about that call.'),
    argument: z
      .union([z.int().min(1), z.enum(['last', 'this'])])
      .optional()
      .describe(
        "Which argument to test, from 1. this is what a method is called on. Default: the element's own value.",
      ),
    key: name.optional().describe('A property of that value to test instead, such as cache or next.revalidate.'),
    is: z.enum(['passed', 'omitted', 'assigned', ...valueKinds]).optional(),
    equals: z.union([z.string(), z.number(), z.boolean(), z.null()]).optional(),
    matches: pattern.optional().describe('A regular expression that the string contains.'),
    type: names.optional().describe("The value's type has one of these names. In its key, * is any property."),
    parameters: z.int().min(0).optional().describe('The value is a function that declares this many parameters.'),
    child: name.optional().describe("The JSX element's only child is this HTML tag."),
    path: names.optional().describe("The site's file matches one of these globs."),
    file: names.optional().describe('The project has such a file. A glob that starts with ./ looks beside the site.'),
    text: pattern.optional().describe("A regular expression that this file, or else the site's, contains."),
  })
  .refine(
    ({ follows, argument, is, equals, matches, type, parameters, child, path, file, text }) =>
      countOf(is, equals, matches, type, parameters, child, path, file ?? text) ===
      (follows && argument === undefined ? 0 : 1),
    {
      error:
        'a condition needs exactly one of is, equals, matches, type, parameters, child, path, file and text, or follows alone',
    },
  );
export type Condition = z.infer<typeof conditionSchema>;

const conditions = z.union([conditionSchema, z.array(conditionSchema).min(1)]).optional();

const conventionSchema = z
  .strictObject({
    files: names.describe("Globs of the files to look in, from the folder of a file's package.json."),
    key: name.optional().describe("A setting in the file's configuration object, such as images.domains."),
    functionProperty: name.optional().describe('A property that is assigned to a function, such as defaultProps.'),
    member: names.optional().describe('A member of a derived class, or a property that is assigned to a component.'),
    global: name.optional().describe('The calls of a global function, such as fetch.'),
    method: name.optional().describe('The calls of a method that the declarations leave out.'),
    callable: name.optional().describe('The calls of a value whose type has this name.'),
    imports: name.optional().describe('The imports of this package, or of this one module of it.'),
    names: names
      .optional()
      .describe('With imports: where these exports are imported, and each use of them. * is any export.'),
    string: pattern.optional().describe('Each match of this regular expression in a string or a template.'),
    exports: names.optional().describe('The exports that the framework reads or calls.'),
    promised: z
      .strictObject({ argument: z.int().min(1), key: name })
      .optional()
      .describe('A property of an argument that those exports now get as a promise.'),
  })
  .refine(
    ({ files: _files, promised, names, ...ways }) =>
      countOf(...Object.values(ways)) === 1 && (ways.exports || !promised) && (ways.imports || !names),
    {
      error:
        'give exactly one of key, functionProperty, member, global, method, callable, imports, string and exports; promised goes with exports, and names with imports',
    },
  );
export type Convention = z.infer<typeof conventionSchema>;

/** Which of an element's sites a written change hits. It decides labels, and is not shown to detectors. */
export const scopeSchema = z.strictObject({
  when: conditions.describe('Only sites that meet every condition are affected.'),
  unless: conditions.describe('A site that meets any of these is not affected.'),
  doubt: conditions.describe('A site that meets any of these is unknown.'),
  in: conventionSchema.optional().describe("The sites are found by a framework's convention, and not by a symbol."),
  undecidable: z.boolean().optional().describe("Code doesn't show which of these sites it hits, so they are unknown."),
});
export type ChangeScope = z.infer<typeof scopeSchema>;

/** A change that someone writes down, because no declaration shows it. */
const writtenChangeSchema = z.strictObject({
  id: name.optional(),
  kind: z.enum(changeKinds).default('behavior-changed'),
  element: name,
  also: names.optional().describe('Further elements that change in the same way.'),
  severity: z.enum(severities).optional(),
  operation: z.string().optional(),
  value: z.string().optional(),
  to: name.optional().describe("The element's new name."),
  note: z.string().optional(),
  ...scopeSchema.shape,
});
export type WrittenChange = z.infer<typeof writtenChangeSchema>;

export const writtenListSchema = z.array(writtenChangeSchema).superRefine((changes, context) => {
  const ids = new Set<string | undefined>();
  for (const [index, change] of changes.entries()) {
    const { id, kind, value } = change;
    const refuse = (message: string): void => context.addIssue({ code: 'custom', path: [index], message });
    if (id !== undefined && ids.has(id)) refuse(`the id "${id}" is used twice`);
    if (effectOf(change) === 'value-removed' && value === undefined) refuse(`${kind} needs the value that is gone`);
    ids.add(id);
  }
});

/** What the declarations of one major version of a package can't show. */
export const guideSchema = z.strictObject({
  version: z.literal(1).default(1).describe("This file's format."),
  package: name,
  major: z
    .union([z.string().regex(/^\d+(\.\d+)?$/, 'expected a major version, such as 5 or 0.30'), z.int().min(1)])
    .describe(
      'The version that brought the changes. Below 1.0, or where a minor release breaks code, a minor such as 0.30.',
    ),
  sources: z.array(z.url()).optional().describe('Where the facts come from.'),
  companions: z
    .record(name, name)
    .optional()
    .describe('Packages that move with it if the source has them, with their new versions or ranges.'),
  changes: writtenListSchema.default([]),
  replacements: z
    .record(name, z.union([names, z.literal('none')]))
    .optional()
    .describe('For each element that is gone, those that take its place. Patches are judged by them.'),
});
export type Guide = z.infer<typeof guideSchema>;

/** A guide for the one upgrade that names it, so it need not say which that is. */
export const changesFileSchema = guideSchema
  .partial({ package: true, major: true })
  .extend({ changes: writtenListSchema });
