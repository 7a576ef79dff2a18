import { posix } from 'node:path';
import { z } from 'zod';
import { foldersUp, lenientJson } from '../tree-text.js';
import { afterName, type Reader } from './dependency.js';

const table = z.record(z.string(), z.unknown()).optional();
const lockSchema = z.object({ packages: table, dependencies: table });
const entrySchema = z.object({ name: z.string().optional(), version: z.string() });

/** Formats 2 and 3 list what is installed by its path; format 1 has one package, and lists by name. */
export const readNpm: Reader = (text) => {
  const lock = lenientJson(text, lockSchema);
  if (!lock) return undefined;
  const { packages, dependencies } = lock;
  return ({ name, folder }) => {
    if (folder !== '.' && !packages?.[folder]) return undefined;
    const installed = packages
      ? foldersUp(folder)
          .map((place) => packages[posix.join(place, 'node_modules', name)])
          .find(Boolean)
      : dependencies?.[name];
    const entry = entrySchema.safeParse(installed).data;
    if (!entry || (entry.name ?? name) !== name) return undefined;
    return afterName(`npm:${name}`, entry.version) ?? entry.version;
  };
};
