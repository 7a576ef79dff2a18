import type { ts } from 'ts-morph';
import { type Claim, type Judgement, unknown } from '../../../corpus/sites/claim.js';
import { positionAt } from '../../../corpus/sites/position.js';
import type { Diagnostic } from '../oracle/compiler.js';
import type { Pair } from '../pair.js';
import { anchorLines } from '../to-labels.js';
import { claimsMeant } from './meant.js';

/** A diagnostic that decided no claim, with the claims that it speaks of. */
export interface Unmet {
  readonly diagnostic: Diagnostic;
  readonly meant: readonly Claim[];
}

export function claimOnError({ file, start, end }: Diagnostic, judgement: Judgement): Claim {
  return { ...judgement, file, start, end, rung: 'resolved', evidence: ['compiler'], calls: [] };
}

const lineOf = ({ file, start }: { file: ts.SourceFile; start: number }): number => positionAt(file, start).line;
/** A claim that the compiler may yet make `affected`. */
export const isOpen = ({ reason }: Claim): boolean => reason === 'undecided-use' || reason === 'opaque-params';

/** A pair's claims with the evidence of the diagnostics that its change causes. */
export function confirm(pair: Pair, diagnostics: readonly Diagnostic[]): { claims: Claim[]; unmet: Unmet[] } {
  const seen = new Set<Claim>();
  const promoted = new Set<Claim>();
  const unmet: Unmet[] = [];
  const added: Claim[] = [];

  for (const diagnostic of diagnostics) {
    const meant = claimsMeant(pair, diagnostic);
    const sure = meant.filter(({ verdict }) => verdict === 'affected');
    const open = meant.filter(isOpen);
    // Of several open claims on different lines, the diagnostic doesn't say which one breaks.
    const decided = sure.length > 0 ? sure : new Set(open.map(lineOf)).size === 1 ? open : [];
    const [cause] = decided;
    for (const claim of decided) (isOpen(claim) ? promoted : seen).add(claim);

    const line = `${diagnostic.file.fileName}:${lineOf(diagnostic)}`;
    if (!cause) unmet.push({ diagnostic, meant });
    else if (!decided.some((claim) => anchorLines(claim).includes(line))) {
      added.push({ ...claimOnError(diagnostic, unknown('follow-on')), follows: cause });
    }
  }

  const claims = pair.claims.map((claim): Claim => {
    if (!seen.has(claim) && !promoted.has(claim)) return claim;
    return { ...claim, verdict: 'affected', reason: undefined, evidence: [...claim.evidence, 'compiler'] };
  });
  return { claims: [...claims, ...added], unmet };
}
