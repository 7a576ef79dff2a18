import type { ts } from 'ts-morph';
import { append, groupBy } from '../../../corpus/model/canonical.js';
import { memo } from '../../../corpus/model/memo.js';
import type { Claim } from '../../../corpus/sites/claim.js';
import { enclosingStatement, nodeAt } from '../../../corpus/sites/syntax.js';
import type { Diagnostic } from '../../oracle/compiler.js';
import type { SiteIndex } from '../../sites/site-index.js';
import { type Compile, causesOf, type Suspect } from './causes.js';

/** A claim that the compiler could confirm or dispute. */
const isTestable = ({ verdict, reason, site, calls }: Claim): boolean =>
  (site !== undefined || calls.length > 0) &&
  (verdict !== 'unaffected' || reason === 'passes-property' || reason === 'compatible-use');

const isOnSite = ({ claims }: Suspect, { file, start }: Diagnostic): boolean =>
  claims.some((claim) => claim.site !== undefined && claim.file === file && claim.start === start);

/**
 * The diagnostics that each change of a case would cause alone, from those that they cause together. The compiler
 * reports one error at a place, and often one in a statement, so one change's error can hide another's.
 */
export function ownErrors<S extends Suspect>(
  index: SiteIndex,
  all: readonly S[],
  together: readonly Diagnostic[],
  compile: Compile<S>,
): Map<S, Diagnostic[]> {
  const own = new Map<S, Diagnostic[]>();

  // An error away from the sites, as where a whole object no longer fits a type, may have further causes.
  for (let suspects = all, open = together; open.length > 0; ) {
    const causes = [...causesOf(index, suspects, open, compile)];
    for (const [diagnostic, cause] of causes) append(own, cause, diagnostic);
    const strays = causes.filter(([diagnostic, cause]) => !isOnSite(cause, diagnostic));
    const places = strays.map(([diagnostic]) => diagnostic);
    suspects = suspects.filter((suspect) => strays.every(([, cause]) => cause !== suspect));
    const again = places.length > 0 && suspects.length > 0 ? compile(suspects, places) : [];
    open = again.filter(({ file, start }) => places.some((place) => place.file === file && place.start === start));
  }

  // A change that is silent in a statement where another is not is asked again there, alone.
  const around = memo(({ file, start }: Diagnostic) => enclosingStatement(nodeAt(file, start)));
  const broken = groupBy(together, around);
  for (const suspect of all) {
    const heard = new Set(own.get(suspect)?.map(around));
    const nodes = suspect.claims.filter(isTestable).flatMap<ts.Node>(({ site, calls }) => (site ? [site.node] : calls));
    const hushed = new Set(
      nodes.map(enclosingStatement).filter((statement) => broken.has(statement) && !heard.has(statement)),
    );
    if (hushed.size === 0) continue;
    const alone = compile(
      [suspect],
      [...hushed].flatMap((statement) => broken.get(statement) ?? []),
    );
    for (const diagnostic of alone) if (hushed.has(around(diagnostic))) append(own, suspect, diagnostic);
  }
  return own;
}
