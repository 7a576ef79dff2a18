import { z } from 'zod';
import { detectorFactsSchema } from '../../corpus/model/run.js';
import { suggest } from '../io/errors.js';
import { formatNames } from './formats/formats.js';

/**
 * Each stands for an absolute path: `{case}` is case.json, `{folder}` holds it, and `{here}` holds the detector's file.
 * Only `{instruction}` is text: the prompt for an agent.
 */
const placeholders = [
  'tree',
  'case',
  'before',
  'after',
  'trace',
  'tsconfig',
  'projects',
  'output',
  'folder',
  'here',
  'instruction',
] as const;
export type Placeholder = (typeof placeholders)[number];

/** Braces are common in scripts and globs, so only a word alone in an argument, or after `--flag=`, must be ours. */
const lonePlaceholder = /^(?:--?[\w-]+=)?\{([\w-]+)\}(?:$|\/)/;

const argumentSchema = z
  .string({ error: 'an argument must be text; write a placeholder in quotes, as "{tree}"' })
  .check(({ value, issues }) => {
    const name = lonePlaceholder.exec(value)?.[1];
    if (name !== undefined && !placeholders.some((known) => known === name)) {
      issues.push({
        code: 'custom',
        input: value,
        message: `unknown placeholder {${name}}. ${suggest(name, placeholders)}`,
      });
    }
    if (value.includes('\0')) issues.push({ code: 'custom', input: value, message: 'an argument holds a NUL byte' });
  });

const variableName = /^[A-Za-z_][\w.-]*$/;
const oneDay = 86_400;

export const detectorFileSchema = z
  .strictObject({
    version: z
      .literal(1, 'this corpus reads only version 1; upgrade api-break-corpus')
      .default(1)
      .describe("This file's format."),
    ...detectorFactsSchema.shape,
    command: z
      .array(argumentSchema, 'write the command as a list, such as [node, detect.js, "{tree}"]; there is no shell')
      .min(1, 'the command is empty')
      .refine(([program]) => program !== '', 'the command has no program')
      .describe(`The program and its arguments. Placeholders: ${placeholders.map((name) => `{${name}}`).join(' ')}.`),
    format: z.enum(formatNames).default('json').describe('How the findings are written.'),
    side: z
      .enum(['before', 'after', 'both'])
      .optional()
      .describe(
        'Install the old or the new version in the tree, or run on both and keep the new findings. Default: install nothing.',
      ),
    sdkFiles: z
      .boolean()
      .optional()
      .describe('With false, each package under sdk/ has only its package.json, which saves time. Default: true.'),
    timeout: z.number().positive().max(oneDay).default(120).describe('Seconds for one case.'),
    exitCodes: z
      .array(z.int().min(0).max(255))
      .min(1)
      .optional()
      .describe("The exit codes that mean success. Default: the format's."),
    output: z
      .string()
      .min(1)
      .optional()
      .describe('A file that holds the findings in place of stdout, from the working folder. Or pass {output}.'),
    cwd: z.enum(['folder', 'tree', 'here']).default('folder').describe('The working folder.'),
    sandbox: z
      .union([
        z.boolean(),
        z.strictObject({
          read: z.array(z.string().min(1)).optional().describe('More files and folders that it may read.'),
          write: z.array(z.string().min(1)).optional().describe('Files and folders that it may also write.'),
          network: z.boolean().optional().describe('Default: true.'),
        }),
      ])
      .optional()
      .describe("Run it under bubblewrap, where it sees the case's folder and its own program, and no labels."),
    env: z
      .union([
        z.array(z.string().regex(variableName, 'give only the name of a variable')),
        z.record(z.string().regex(variableName), z.string().nullable()),
      ])
      .default([])
      .describe('Withheld variables to pass on. Or a map of values to set, in which null passes one on.'),
  })
  .check(({ value, issues }) => {
    const fault = (message: string) => issues.push({ code: 'custom', input: value, path: ['side'], message });
    if (value.side === 'both' && value.format === 'diff') fault('a tool that edits runs once; choose before or after');
    const [needsSide] = /\{(?:tsconfig|projects)\}/.exec(value.command.join(' ')) ?? [];
    if (needsSide && !value.side) fault(`${needsSide} is written only with a side; add side: before, after or both`);
  })
  .check(({ value, issues }) => {
    const repeated = value.rules.findIndex(({ id }, index) => value.rules.findIndex((rule) => rule.id === id) < index);
    if (repeated < 0) return;
    issues.push({ code: 'custom', input: value, path: ['rules', repeated, 'id'], message: 'two rules have this id' });
  });
export type DetectorFile = z.infer<typeof detectorFileSchema>;
