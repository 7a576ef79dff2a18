import type { ts } from 'ts-morph';
import { sortBy } from '../../../corpus/model/canonical.js';
import type { Edit } from '../../../corpus/model/edit.js';
import type { Label } from '../../../corpus/model/label.js';
import type { Claim } from '../../../corpus/sites/claim.js';
import { treeRoot } from '../../../corpus/sites/position.js';
import { confirm } from '../../labels/confirm.js';
import { lookalikeFinder } from '../../labels/lookalikes.js';
import { isAboutRequest, type Pair, takesName } from '../../labels/pair.js';
import { toLabels } from '../../labels/to-labels.js';
import { type Compilation, compilerOracle, type Diagnostic } from '../../oracle/compiler.js';
import { importersThroughBarrels } from '../../sites/live-files.js';
import type { SiteIndex } from '../../sites/site-index.js';
import type { Suspect } from './causes.js';
import { ownErrors } from './own-errors.js';
import type { Proposal } from './proposal.js';
import { twinFinder } from './twin-edits.js';

interface Verified {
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
  const { flow } = index;
  const oracle = compilerOracle(flow.program);
  const withLookalikes = lookalikeFinder(index);
  const withTwins = twinFinder(flow.workspace.packages[0].tree);
  const compile = (
    proposals: readonly Proposal[],
    files: readonly ts.SourceFile[],
    around?: readonly Diagnostic[],
  ): Compilation => oracle(flow.workspace.withSdkEdits(proposals.flatMap(({ edits }) => edits)), files, around);

  return function verify(proposals): Verified {
    const pairs = proposals.map((own) => ({ ...own, ...settle(withLookalikes(own)), reach: reachOf(index, own) }));
    const after = compile(
      pairs,
      pairs.flatMap(({ reach }) => [...reach]),
    );
    const errors = ownErrors(index, pairs, after.diagnostics, (some, open) => {
      const files = open.map(({ file }) => file);
      return compile(some, files, open).diagnostics;
    });
    const labels = pairs.map((pair) => {
      const caused = sortBy(
        errors.get(pair) ?? [],
        ({ file }) => file.fileName,
        ({ start }) => start,
      );
      const { claims, contradicted: disputed } = confirm(flow, pair, caused);
      return disputed.length === 0 && tookEffect(pair, claims, after) ? toLabels(pair.change, claims) : undefined;
    });
    const kept = proposals.filter((_, position) => labels[position]);
    const contradicted = proposals.filter((_, position) => !labels[position]);
    if (contradicted.length > 0) {
      // A refused pair may have taken the blame for an error that another causes too.
      const rest = verify(kept);
      return { ...rest, contradicted: [...contradicted, ...rest.contradicted] };
    }
    return {
      kept,
      contradicted,
      labels: labels.flatMap((own) => own ?? []),
      edits: withTwins(kept.flatMap(({ edits, change }) => edits.map((edit) => ({ ...edit, change: change.id })))),
    };
  };
}

/** The files of a change's sites and of their calls, and those that import a value or a function which it may spoil. */
function reachOf({ flow, scope, files }: SiteIndex, { change, usages, claims }: Proposal): Set<ts.SourceFile> {
  const sites = usages.flatMap((usage) => usage.sites).filter(({ certain }) => certain);
  const held = claims.filter(({ verdict, reason }) => verdict === 'affected' || reason !== 'operation-without-field');
  const own = new Set([
    ...sites.flatMap(({ node, calls }) => [node, ...calls]).map((node) => node.getSourceFile()),
    ...held.map(({ file }) => file),
  ]);
  const importersOf = (path: string): ts.SourceFile[] =>
    scope.importersOf(path).flatMap((importer) => flow.program.getSourceFile(treeRoot + importer) ?? []);
  const staysAtSites = isAboutRequest(change) && change.kind !== 'request-property-became-required';
  const further = staysAtSites ? [] : [...own].flatMap((file) => importersThroughBarrels(file, importersOf));
  return new Set([...own, ...further].filter((file) => files.has(file)));
}

/** The edited declarations parse, and a name that was taken away no longer resolves at any of its sites. */
function tookEffect(
  { change, edits, reach }: Proposal & Suspect,
  claims: readonly Claim[],
  after: Compilation,
): boolean {
  const survives = ({ verdict, site, file }: Claim): boolean =>
    verdict === 'affected' && site !== undefined && reach.has(file) && after.resolves(site.node);
  return !edits.some(({ file }) => after.brokenFiles.includes(file)) && !(takesName(change) && claims.some(survives));
}
