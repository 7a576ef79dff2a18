import { ts } from 'ts-morph';
import { isAbsent, type Package } from '../../../../corpus/model/tree.js';
import { affected, type Claim } from '../../../../corpus/sites/claim.js';
import { hasCodeFor } from '../../../api/changes/entry-points.js';
import type { SiteIndex } from '../../../sites/site-index.js';
import { parseSpecifier } from '../../../sources/specifier.js';
import { importOf, isErased, namesBoundBy, usesOfName } from '../../../typescript/bindings.js';
import { claimsIn } from './module-claims.js';

/**
 * The imports, with their uses, of a file that the new packages lack or no longer export. The compiler can't tell for
 * a style sheet or a script with no types, nor under a module resolution that ignores `exports`.
 */
export function goneFileClaims({ files, flow: { checker, workspace } }: SiteIndex, after: readonly Package[]): Claim[] {
  function isGone(specifier: string): boolean {
    const [old, now] = [workspace.packages, after].map((side) =>
      side.find(({ name }) => name === parseSpecifier(specifier).name),
    );
    // A bundler takes what follows a question mark for itself.
    const [path = ''] = specifier.split('?');
    if (!old || !now || isAbsent(now) || !path.startsWith(old.name)) return false;
    return hasCodeFor(old, path) && !hasCodeFor(now, path);
  }

  // An import comes before its uses.
  const uses = new Set<ts.Node>();
  return claimsIn(files, (node) => {
    const statement = ts.isStringLiteralLike(node) && isGone(node.text) ? importOf(node) : undefined;
    if (!statement || isErased(checker, statement))
      return uses.has(node) && !ts.findAncestor(node, ts.isJsxClosingElement) ? affected : undefined;
    for (const use of namesBoundBy(statement).flatMap((name) => usesOfName(checker, name))) uses.add(use);
    return affected;
  });
}
