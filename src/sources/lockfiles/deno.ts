import { z } from 'zod';
import { lenientJson } from '../tree-text.js';
import { afterName, likeliest, type Reader } from './dependency.js';

const specifiers = z.record(z.string(), z.string()).optional().catch(undefined);
const section = z.object({ specifiers }).optional().catch(undefined);
const lockSchema = z.object({ version: z.string(), specifiers, packages: section, npm: section });

/** Specifiers are under `npm` in format 2, under `packages` in 3, and at the top from 4. */
export const readDeno: Reader = (text) => {
  const lock = lenientJson(text, lockSchema);
  if (!lock) return undefined;
  const all = Object.entries({ ...lock.npm?.specifiers, ...lock.packages?.specifiers, ...lock.specifiers });
  return ({ name, range }) => {
    const bare = (written: string) => afterName(name, written.replace(/^npm:/, ''));
    const entries = all.flatMap(([key, value]) =>
      bare(key) === undefined ? [] : [{ range: bare(key), version: (bare(value) ?? value).replace(/_.*/, '') }],
    );
    const versions = entries.map(({ version }) => version);
    return entries.find((entry) => entry.range === range)?.version ?? likeliest(versions, range);
  };
};
