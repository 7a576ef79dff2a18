import { afterName, likeliest, type Reader } from './dependency.js';
import { outlineAt, readOutline } from './outline.js';

/** Yarn 1 and Berry. An entry's key lists the ranges that share it: `a@^1.0.0, a@^1.2.0` or `a@npm:^1.0.0`. */
export const readYarn: Reader =
  (text) =>
  ({ name, range }) => {
    const { keys } = readOutline(text, (key) => key.includes(`${name}@`));
    const entries = [...keys].flatMap(([key, entry]) =>
      key.split(',').flatMap((descriptor) => {
        const written = afterName(name, descriptor.trim().replace(/^["']|["']$/g, ''))?.replace(/^npm:/, '');
        const own = afterName(name, written) ?? written;
        const version = outlineAt(entry, 'version')?.value;
        // What still holds one of these is a workspace, a patch, a URL or another package.
        return own !== undefined && version && !/[:/@]/.test(own) ? [{ range: own, version }] : [];
      }),
    );
    const versions = entries.map(({ version }) => version);
    return entries.find((entry) => entry.range === range)?.version ?? likeliest(versions, range);
  };
