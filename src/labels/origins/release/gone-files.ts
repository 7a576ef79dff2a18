import { ts } from 'ts-morph';
import { memo } from '../../../../corpus/model/memo.js';
import { isAbsent, type Package } from '../../../../corpus/model/tree.js';
import { affected } from '../../../../corpus/sites/claim.js';
import { isInClosingTag, nameText, walk } from '../../../../corpus/sites/syntax.js';
import { hasCodeFor } from '../../../api/changes/entry-points.js';
import type { SiteIndex } from '../../../sites/site-index.js';
import { parseSpecifier } from '../../../sources/specifier.js';
import { importOf, isErased, namesBoundBy, usesOfName } from '../../../typescript/bindings.js';
import { claimsIn } from './module-claims.js';
import { type ReleasePair, restIn } from './pairs.js';

/**
 * Adds the imports, with their uses, of a file that the new packages lack or no longer export. The compiler can't tell for
 * a style sheet or a script with no types, nor under a module resolution that ignores `exports`.
 */
export function withGoneFiles(
  { files, flow: { checker, workspace } }: SiteIndex,
  pairs: readonly ReleasePair[],
  after: readonly Package[],
): ReleasePair[] {
  const isGone = memo((specifier: string): boolean => {
    const [old, now] = [workspace.packages, after].map((side) =>
      side.find(({ name }) => name === parseSpecifier(specifier).name),
    );
    // A bundler takes what follows a question mark for itself.
    const [path = ''] = specifier.split('?');
    if (!old || !now || isAbsent(now) || !path.startsWith(old.name)) return false;
    return hasCodeFor(old, path) && !hasCodeFor(now, path);
  });

  const sites = new Set<ts.Node>();
  for (const file of files) {
    walk(file, (node) => {
      const statement = ts.isStringLiteralLike(node) ? importOf(node) : undefined;
      if (!statement || !isGone(nameText(node) ?? '') || isErased(checker, statement)) return;
      const uses = namesBoundBy(statement).flatMap((name) => usesOfName(checker, name));
      for (const site of [node, ...uses]) if (!isInClosingTag(site)) sites.add(site);
    });
  }
  const touched = new Set([...sites].map((site) => site.getSourceFile()));
  const added = claimsIn(touched, (node) => (sites.has(node) ? affected : undefined));
  const { breaking } = restIn(pairs);
  return pairs.map((pair) => (pair === breaking ? { ...pair, claims: [...pair.claims, ...added] } : pair));
}
