import type { ts } from 'ts-morph';
import { sortBy } from '../../../../corpus/model/canonical.js';
import type { Edit } from '../../../../corpus/model/edit.js';
import { takesName } from '../../../../corpus/model/kinds.js';
import type { Label } from '../../../../corpus/model/label.js';
import type { Claim } from '../../../../corpus/sites/claim.js';
import { packagesRoot, pathOf, treeRoot } from '../../../../corpus/sites/position.js';
import type { SiteIndex } from '../../../sites/site-index.js';
import { judge } from '../../judge/judge.js';
import { withSilence } from '../../judge/silence.js';
import { syntheticBlame } from '../../judge/synthetic-blame.js';
import { type Compilation, compilerOracle } from '../../oracle/compiler.js';
import { type Reach, reachFinder } from '../../oracle/reach/reach.js';
import type { Pair } from '../../pair.js';
import { toLabels } from '../../to-labels.js';
import { type Claimer, claimer } from './claimer.js';
import { withOmissionsConfirmed } from './omissions.js';
import { ownErrors } from './own-errors.js';
import type { Proposal } from './proposal.js';
import { inRounds } from './rounds.js';
import { twinFinder } from './twin-edits.js';

/** One case. */
export interface Verified {
  /** The proposals that stand, in their order. */
  readonly kept: readonly Proposal[];
  readonly contradicted: readonly Proposal[];
  readonly labels: readonly Label[];
  /** All edits of the SDK, for the case's `after`. */
  readonly edits: readonly Edit[];
}

interface Trial extends Proposal {
  readonly proposal: Proposal;
  readonly reach: Reach;
}

/**
 * Labels each proposal of some cases as if it were alone. Which ones share a compilation depends on the code that they
 * reach, and not on their cases.
 */
export function verifier(
  index: SiteIndex,
  claimed: Claimer = claimer(index),
): (cases: readonly (readonly Proposal[])[]) => Verified[] {
  const { flow, scope, files } = index;
  const { workspace, program } = flow;
  const [sdk] = workspace.packages;
  const oracle = compilerOracle(program);
  const withTwins = twinFinder(sdk.tree);
  const unread = new Set(index.unread.map(({ file }) => file));
  const importersOf = (file: ts.SourceFile): ts.SourceFile[] =>
    scope
      .importersOf(pathOf(file))
      .flatMap((path) => (unread.has(path) ? [] : (program.getSourceFile(treeRoot + path) ?? [])));
  const reachOf = reachFinder(
    { program, files, resolve: workspace.resolve, importersOf },
    `${packagesRoot}${sdk.name}/`,
  );

  /** Undefined for a pair that the compiler contradicts. */
  function labelRound(round: readonly Trial[]): [Proposal, Label[] | undefined][] {
    const places = round.flatMap(({ reach }) => reach.places);
    const loaded = [...places, ...round.flatMap(namesTaken)].map((node) => node.getSourceFile());
    const compile = (trials: readonly Trial[], checked: readonly ts.Node[]): Compilation =>
      oracle(workspace.withSdkEdits(trials.flatMap(({ edits }) => edits)), loaded, checked);
    const after = compile(round, places);
    const errorsOf = ownErrors(round, after.diagnostics, (...asked) => compile(...asked).diagnostics);

    return round.map((trial) => {
      const errors = sortBy(
        errorsOf(trial),
        ({ file }) => file.fileName,
        ({ start }) => start,
      );
      const pair = claimed(trial.proposal);
      let stands = tookEffect(trial, after);
      const blame = syntheticBlame(flow, pair, () => {
        stands = false;
      });
      const judged = judge(flow, [pair], errors, blame).map((own) => ({
        ...own,
        claims: withOmissionsConfirmed(flow, own),
      }));
      const claims = withSilence(flow, judged).flatMap((own) => own.claims);
      return [trial.proposal, stands ? toLabels(trial.change, claims) : undefined];
    });
  }

  return (cases) => {
    const trials = cases.flat().map((proposal) => ({ ...proposal, proposal, reach: reachOf(proposal.edits) }));
    const labels = new Map(inRounds(trials).flatMap(labelRound));
    return cases.map((proposals) => {
      const kept = proposals.filter((own) => labels.get(own));
      return {
        kept,
        contradicted: proposals.filter((own) => !labels.get(own)),
        labels: kept.flatMap((own) => labels.get(own) ?? []),
        edits: withTwins(kept.flatMap(({ edits, change }) => edits.map((edit) => ({ ...edit, change: change.id })))),
      };
    });
  };
}

const namesTaken = ({ change, claims }: Pair): ts.Node[] =>
  takesName(change) ? claims.flatMap(({ verdict, site }: Claim) => (verdict === 'affected' && site?.node) || []) : [];

/** The edited declarations parse, and a name that was taken away no longer resolves at any of its sites. */
function tookEffect(proposal: Proposal, after: Compilation): boolean {
  return (
    !proposal.edits.some(({ file }) => after.brokenFiles.includes(file)) && !namesTaken(proposal).some(after.resolves)
  );
}
