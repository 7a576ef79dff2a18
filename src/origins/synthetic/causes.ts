import type { ts } from 'ts-morph';
import { blame } from '../../labels/blame.js';
import { isAboutRequest, type Pair, takesName } from '../../labels/pair.js';
import type { Diagnostic } from '../../oracle/compiler.js';
import type { SiteIndex } from '../../sites/site-index.js';

/** A pair, with the files in which its change can show. */
export interface Suspect extends Pair {
  readonly reach: ReadonlySet<ts.SourceFile>;
}

type Compile<S> = (suspects: readonly S[], open: readonly Diagnostic[]) => readonly Diagnostic[];

/** "Parameter implicitly has an `any` type" and its kin: what is left when a value that something was taken from is gone. */
const isImplicitAny = ({ code }: Diagnostic): boolean => code === 7006 || code === 7031;

/**
 * Finds which of a case's changes causes each diagnostic. Most point at a site. The rest are isolated by
 * compiling again with half of the suspects, so one that needs two changes together goes to the later.
 */
export function causesOf<S extends Suspect>(
  index: SiteIndex,
  all: readonly S[],
  diagnostics: readonly Diagnostic[],
  compile: Compile<S>,
): Map<Diagnostic, S> {
  const causes = new Map<Diagnostic, S>();
  const leadsOn = (suspect: S): boolean =>
    takesName(suspect.change) &&
    !isAboutRequest(suspect.change) &&
    suspect.usages.some(({ element }) => index.sites.some(({ via }) => via.has(element)));

  function suspectsFor(diagnostic: Diagnostic): S[] {
    const near = all.filter(({ reach }) => reach.has(diagnostic.file));
    const likely = isImplicitAny(diagnostic) ? near.filter(leadsOn) : [];
    return likely.length > 0 ? likely : near;
  }

  function isolate(suspects: readonly S[], open: readonly Diagnostic[]): void {
    const [first] = suspects;
    if (!first || open.length === 0) return;
    if (suspects.length === 1) {
      for (const diagnostic of open) causes.set(diagnostic, first);
      return;
    }
    const half = suspects.slice(0, suspects.length >> 1);
    const again = compile(half, open);
    const recurs = (own: Diagnostic): boolean =>
      again.some(({ file, start, code }) => file === own.file && start === own.start && code === own.code);
    isolate(half, open.filter(recurs));
    isolate(
      suspects.slice(half.length),
      open.filter((own) => !recurs(own)),
    );
  }

  for (const diagnostic of diagnostics) {
    const suspects = suspectsFor(diagnostic);
    const cause = suspects.length === 1 ? suspects[0] : blame(index.flow, suspects, diagnostic);
    if (cause) causes.set(diagnostic, cause);
  }
  const open = diagnostics.filter((diagnostic) => !causes.has(diagnostic));
  for (const group of [open.filter(isImplicitAny), open.filter((own) => !isImplicitAny(own))]) {
    isolate([...new Set(group.flatMap(suspectsFor))], group);
  }
  return causes;
}
