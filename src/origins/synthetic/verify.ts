import type { ts } from 'ts-morph';
import type { Edit } from '../../../corpus/model/edit.js';
import type { Label } from '../../../corpus/model/label.js';
import { pathOf, treeRoot } from '../../../corpus/sites/position.js';
import { blame } from '../../labels/blame.js';
import { confirm } from '../../labels/confirm.js';
import { lookalikeFinder } from '../../labels/lookalikes.js';
import { type Pair, retypesValue, takesName } from '../../labels/pair.js';
import { toLabels } from '../../labels/to-labels.js';
import { compilerOracle, type Diagnostic } from '../../oracle/compiler.js';
import type { SiteIndex } from '../../sites/site-index.js';
import type { Proposal } from './proposal.js';
import { twinFinder } from './twin-edits.js';

export interface Verified {
  /** The proposals that stand, in their order. */
  readonly kept: readonly Proposal[];
  readonly contradicted: readonly Proposal[];
  readonly labels: readonly Label[];
  /** All edits of the SDK, for the case's `after`. */
  readonly edits: readonly Edit[];
}

/** Labels proposals that don't overlap, with one compilation for all of them. `settle` knows more than the index. */
export function verifier(
  index: SiteIndex,
  settle = (pair: Pair): Pair => pair,
): (proposals: readonly Proposal[]) => Verified {
  const { flow, scope } = index;
  const oracle = compilerOracle(flow.program);
  const withLookalikes = lookalikeFinder(index);
  const withTwins = twinFinder(flow.workspace.packages[0].tree);
  const compile = (proposals: readonly Proposal[], files: Iterable<ts.SourceFile>) =>
    oracle(flow.workspace.withSdkEdits(proposals.flatMap(({ edits }) => edits)), files);

  /** The files where a change can show: those of its sites and their calls, and the importers of a retyped value. */
  function reachOf({ change, usages, claims }: Proposal): Set<ts.SourceFile> {
    const nodes = usages.flatMap(({ sites }) => sites.flatMap(({ node, calls }) => [node, ...calls]));
    const held = claims.filter(({ verdict, reason }) => verdict === 'affected' || reason === 'opaque-params');
    const own = [...nodes.map((node) => node.getSourceFile()), ...held.map(({ file }) => file)];
    const importers = retypesValue(change) ? [...new Set(own)].flatMap((file) => scope.importersOf(pathOf(file))) : [];
    const further = importers.flatMap((path) => flow.program.getSourceFile(treeRoot + path) ?? []);
    return new Set([...own, ...further].filter((file) => index.files.has(file)));
  }

  /** Finds which proposal causes each diagnostic by halving. One that needs two of them together has no cause. */
  function isolate(suspects: readonly Proposal[], open: readonly Diagnostic[]): [Diagnostic, Proposal][] {
    if (open.length === 0 || suspects.length === 0) return [];
    const { diagnostics } = compile(
      suspects,
      open.map(({ file }) => file),
    );
    const caused = open.filter((own) =>
      diagnostics.some(({ file, start, code }) => file === own.file && start === own.start && code === own.code),
    );
    return split(suspects, caused);
  }
  function split(suspects: readonly Proposal[], caused: readonly Diagnostic[]): [Diagnostic, Proposal][] {
    const [only] = suspects;
    if (only && suspects.length === 1) return caused.map((diagnostic) => [diagnostic, only]);
    const half = suspects.length >> 1;
    const first = isolate(suspects.slice(0, half), caused);
    const rest = caused.filter((own) => !first.some(([diagnostic]) => diagnostic === own));
    return [...first, ...isolate(suspects.slice(half), rest)];
  }

  return (proposals) => {
    const pairs = proposals.map((proposal) => ({
      ...proposal,
      ...settle(withLookalikes(proposal)),
      proposal,
      reach: reachOf(proposal),
    }));
    const { diagnostics, resolves, brokenFiles } = compile(
      pairs,
      pairs.flatMap(({ reach }) => [...reach]),
    );
    const causes = new Map<Diagnostic, Proposal | undefined>();
    for (const diagnostic of diagnostics) {
      const suspects = pairs.filter(({ reach }) => reach.has(diagnostic.file));
      causes.set(diagnostic, blame(flow, suspects, diagnostic)?.proposal);
    }
    const open = diagnostics.filter((diagnostic) => !causes.get(diagnostic));
    const suspects = pairs
      .filter(({ reach }) => open.some(({ file }) => reach.has(file)))
      .map(({ proposal }) => proposal);
    for (const [diagnostic, cause] of isolate(suspects, open)) causes.set(diagnostic, cause);

    const judged = pairs.map((pair) => {
      const causeOf = (own: Diagnostic): Proposal | undefined =>
        causes.get(own) ?? pairs.find(({ reach }) => reach.has(own.file))?.proposal;
      const { claims, contradicted } = confirm(
        flow,
        pair,
        diagnostics.filter((own) => causeOf(own) === pair.proposal),
      );
      const survives =
        takesName(pair.change) &&
        claims.some(
          ({ verdict, site }) =>
            verdict === 'affected' && site && pair.reach.has(site.node.getSourceFile()) && resolves(site.node),
        );
      const isSound =
        contradicted.length === 0 && !survives && !pair.edits.some(({ file }) => brokenFiles.includes(file));
      return { proposal: pair.proposal, labels: isSound ? toLabels(pair.change, claims) : undefined };
    });
    const kept = judged.filter(({ labels }) => labels).map(({ proposal }) => proposal);
    return {
      kept,
      contradicted: proposals.filter((proposal) => !kept.includes(proposal)),
      labels: judged.flatMap(({ labels }) => labels ?? []),
      edits: withTwins(kept.flatMap(({ edits }) => edits)),
    };
  };
}
