import { z } from 'zod';
import { lenientJson } from '../tree-text.js';
import { afterName, type Reader } from './dependency.js';

const lockSchema = z.object({
  workspaces: z.record(z.string(), z.object({ name: z.string().optional() })),
  packages: z.record(z.string(), z.unknown()),
});
const entrySchema = z.tuple([z.string()], z.unknown());

/** The hoisted version is listed under its name, and a workspace package's own under `<workspace>/<name>`. */
export const readBun: Reader = (text) => {
  // Without Bun's trailing commas, the far faster JSON.parse can read it.
  const lock = lenientJson(text.replace(/(?<=["}\]]),(?=\s+[}\]])/g, ''), lockSchema);
  if (!lock) return undefined;
  return ({ name, folder }) => {
    const workspace = lock.workspaces[folder === '.' ? '' : folder];
    const entry = workspace && (lock.packages[`${workspace.name}/${name}`] ?? lock.packages[name]);
    return afterName(name, entrySchema.safeParse(entry).data?.[0]);
  };
};
