import type { ts } from 'ts-morph';
import { groupBy, sortBy } from '../../../corpus/model/canonical.js';
import { memo } from '../../../corpus/model/memo.js';
import { plainCode } from '../../compiler/error-codes.js';
import { blame } from '../../labels/blame.js';
import { isAboutRequest, type Pair, takesName } from '../../labels/pair.js';
import type { Diagnostic } from '../../oracle/compiler.js';
import type { SiteIndex } from '../../sites/site-index.js';

/** A pair, with the files in which its change can show. */
export interface Suspect extends Pair {
  readonly reach: ReadonlySet<ts.SourceFile>;
}

export type Compile<S> = (suspects: readonly S[], open: readonly Diagnostic[]) => readonly Diagnostic[];

/** "Parameter implicitly has an `any` type" and its kin: what is left when a value that something was taken from is gone. */
const isImplicitAny = ({ code }: Diagnostic): boolean => code === 7006 || code === 7031;

/**
 * Finds which of a case's changes causes each diagnostic. Most point at a site. Of the rest, most recur under the change
 * of the nearest site alone. What is left is isolated by compiling again with half of the suspects, so one that needs
 * two changes together goes to the later.
 */
export function causesOf<S extends Suspect>(
  index: SiteIndex,
  all: readonly S[],
  diagnostics: readonly Diagnostic[],
  compile: Compile<S>,
): Map<Diagnostic, S> {
  const causes = new Map<Diagnostic, S>();
  const leadsOn = memo(
    (suspect: S): boolean =>
      takesName(suspect.change) &&
      !isAboutRequest(suspect.change) &&
      suspect.usages.some(({ element }) => index.sites.some(({ via }) => via.has(element))),
  );

  function suspectsFor(diagnostic: Diagnostic): S[] {
    const near = all.filter(({ reach }) => reach.has(diagnostic.file));
    const likely = isImplicitAny(diagnostic) ? near.filter(leadsOn) : [];
    return likely.length > 0 ? likely : near;
  }

  function recursUnder(suspects: readonly S[], open: readonly Diagnostic[]): (own: Diagnostic) => boolean {
    const again = compile(suspects, open);
    return (own) =>
      again.some(
        ({ file, start, code }) => file === own.file && start === own.start && plainCode(code) === plainCode(own.code),
      );
  }

  function isolate(suspects: readonly S[], open: readonly Diagnostic[]): void {
    const [first] = suspects;
    if (!first || open.length === 0) return;
    if (suspects.length === 1) {
      for (const diagnostic of open) causes.set(diagnostic, first);
      return;
    }
    const half = suspects.slice(0, suspects.length >> 1);
    const recurs = recursUnder(half, open);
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
  const unsolved = (): Diagnostic[] => diagnostics.filter((diagnostic) => !causes.has(diagnostic));
  for (const [guess, some] of groupBy(unsolved(), (own) => nearest(suspectsFor(own), own))) {
    if (guess) for (const diagnostic of some.filter(recursUnder([guess], some))) causes.set(diagnostic, guess);
  }
  const open = unsolved();
  for (const group of [open.filter(isImplicitAny), open.filter((own) => !isImplicitAny(own))]) {
    isolate([...new Set(group.flatMap(suspectsFor))], group);
  }
  return causes;
}

/** The suspect with a claim, or a claim's call, that starts closest to the diagnostic and is not known to be safe. */
function nearest<S extends Suspect>(suspects: readonly S[], { file, start }: Diagnostic): S | undefined {
  const places = suspects.flatMap((suspect) =>
    suspect.claims
      .filter(({ verdict, site, calls }) => verdict !== 'unaffected' && (site !== undefined || calls.length > 0))
      .flatMap((claim) => [
        ...(claim.file === file ? [claim.start] : []),
        ...claim.calls.filter((call) => call.getSourceFile() === file).map((call) => call.getStart()),
      ])
      .map((at) => ({ suspect, distance: Math.abs(at - start) })),
  );
  return sortBy(places, ({ distance }) => distance)[0]?.suspect;
}
