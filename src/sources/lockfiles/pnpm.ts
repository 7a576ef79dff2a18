import { afterName, type Reader } from './dependency.js';
import { outlineAt, readOutline } from './outline.js';

const groups = ['dependencies', 'devDependencies', 'optionalDependencies'];

/** Formats 5 to 9. Each workspace package is an importer, and its entry holds the version that a catalog gave it. */
export const readPnpm: Reader = (text) => {
  const root = readOutline(withoutPackages(text), (key) => ['lockfileVersion', 'importers', ...groups].includes(key));
  if (!root.keys.has('lockfileVersion')) return undefined;
  return ({ name, folder }) => {
    const importer = outlineAt(root, 'importers', folder) ?? (folder === '.' ? root : undefined);
    const entry = groups.map((group) => outlineAt(importer, group, name)).find(Boolean);
    const written = (outlineAt(entry, 'version') ?? entry)?.value.replace(/^\//, '').replace(`${name}/`, `${name}@`);
    // Peers follow the version: `1.0.0(peer@2.0.0)`, or `1.0.0_peer@2.0.0` in format 5.
    return (afterName(name, written) ?? written)?.split(/[(_]/)[0];
  };
};

/** Nearly all of a lockfile lists transitive packages, which say nothing of what an importer gets. */
function withoutPackages(text: string): string {
  return text
    .split(/\n(?=[^\s#])/)
    .filter((section) => !/^(?:packages|snapshots):/.test(section))
    .join('\n');
}
