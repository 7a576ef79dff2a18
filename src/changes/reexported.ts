import { z } from 'zod';
import type { Package } from '../../corpus/model/tree.js';
import { warn } from '../io/terminal.js';
import { fetchPackage } from '../sources/npm/package.js';
import { orExcluded } from '../sources/unavailable.js';
import { manifestOf, type Packages } from './surface.js';

const dependenciesSchema = z.object({ dependencies: z.record(z.string(), z.string()) });
const reexport = /\bexport\s+(?:type\s+)?(?:\*(?:\s+as\s+\w+)?|\{[^}]*\})\s*from\s*['"]((?:@[^/'"]+\/)?[^/'"]+)/g;

/** A package with the dependencies that it re-exports, which are part of its surface: `@sentry/core` for `@sentry/node`. */
export async function withReexported(sdk: Package): Promise<Packages> {
  const declarations = sdk.tree.paths.filter((path) => /\.d\.[cm]?ts$/.test(path));
  const passedOn = new Set(
    declarations.flatMap((path) => [...String(sdk.tree.read(path)).matchAll(reexport)].map(([, name]) => name)),
  );
  const linked: Package[] = [];
  for (const [name, range] of Object.entries(dependenciesSchema.safeParse(manifestOf(sdk)).data?.dependencies ?? {})) {
    if (!passedOn.has(name)) continue;
    const fetched = await orExcluded(fetchPackage(name, range));
    if ('excluded' in fetched) warn(`${sdk.name}@${sdk.version} re-exports ${name}: ${fetched.detail}`);
    else linked.push(fetched);
  }
  return [sdk, ...linked];
}
