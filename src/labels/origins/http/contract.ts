import { type Change, withChangeId } from '../../../../corpus/model/change.js';
import { escapeRegExp } from '../../../../corpus/model/escape-regexp.js';
import { effectOf } from '../../../../corpus/model/kinds.js';
import { claimsUnderMutation } from '../../../../corpus/sites/claim-rules.js';
import type { Element } from '../../../../corpus/sites/site.js';
import type { Mutator } from '../../../../mutators/contract/mutator.js';
import { operationsNamed } from '../../../api/openapi/compare.js';
import type { Operation } from '../../../api/openapi/description.js';
import { descriptionEditor } from '../../../api/openapi/edits.js';
import { operationsReaching } from '../../../api/openapi/reach.js';
import { wordsOf } from '../../../api/openapi/routes.js';
import { isField } from '../../../sites/http/declared-elements.js';
import type { HttpIndex } from '../../../sites/http/http-index.js';
import type { Targets } from '../../../sites/targets.js';
import type { Pair } from '../../pair.js';
import type { Drafts, Subject } from '../../subject.js';
import { toLabels } from '../../to-labels.js';
import { isIdle } from '../contract/plan.js';
import { contractCases } from '../contract.js';
import { claimer } from '../synthetic/claimer.js';
import { type Proposal, propose } from '../synthetic/proposal.js';
import { lookalikeRequests, unresolvedRequests } from './neighbours.js';

/** The mutators choose each change from the generated declarations, and it is then made in the description. */
export function httpContractCases(subject: Subject, index: HttpIndex): Drafts {
  const { declared, parts } = index;
  const editsFor = descriptionEditor(declared);
  const reaching = operationsReaching(declared.description);
  const withLookalikes = claimer(index);

  function proposeOnWire(
    targets: Targets,
    element: Element,
    mutator: Mutator,
    random: Subject['random'],
  ): Proposal | undefined {
    const part = parts.partOf(element);
    if (!part) return undefined;
    const isMove = !isField(part) && mutator.kind === 'operation-renamed';
    const details = isMove
      ? moved(part, declared.description.operations)
      : propose(targets, element, mutator, random)?.change;
    if (!details) return undefined;
    const { kind, value, from, to }: Pick<Change, 'kind' | 'value' | 'from' | 'to'> = details;
    const operations = isField(part) ? reaching(part) : [part];
    const change = withChangeId({
      ...{ kind, element: element.path, severity: 'breaking' },
      ...{ ...(value && { value }), ...(from && { from }), ...(to && { to }) },
      ...operationsNamed(operations),
    });
    const edits = editsFor(part, change);
    const usage = index.usageOf(element);
    // Only at the top of a request do we know which calls leave a property out.
    if (!edits || (effectOf(change) === 'required' && operations.some((own) => !isAtTop(own, part)))) return undefined;
    const proposal = { change, usages: [usage], claims: claimsUnderMutation(usage, change), edits };
    // No compiler will decide an open use, so a change with nothing else would have nothing to find.
    return isIdle(proposal) || proposal.claims.some(({ verdict }) => verdict === 'affected') ? proposal : undefined;
  }

  function claimed(pair: Pair): Pair {
    const { change, usages } = pair;
    const [part] = usages.flatMap(({ element }) => parts.partOf(element) ?? []);
    if (!part) return { ...pair, claims: [] };
    const claims = isField(part) ? withLookalikes(pair).claims : [...pair.claims, ...lookalikeRequests(index, part)];
    const unresolved = unresolvedRequests(index, change, isField(part) ? reaching(part) : [part]);
    return { ...pair, claims: [...claims, ...unresolved] };
  }

  return contractCases(subject, index, {
    propose: proposeOnWire,
    claimed,
    verify: (cases) =>
      cases.map((kept) => ({
        kept,
        contradicted: [],
        labels: kept.map(claimed).flatMap(({ change, claims }) => toLabels(change, claims)),
        edits: kept.flatMap(({ edits, change }) => edits.map((edit) => ({ ...edit, change: change.id }))),
      })),
  });
}

const isAtTop = ({ query, body }: Operation, part: unknown): boolean =>
  [...query, ...body].some((variant) => variant.type === 'object' && variant.fields.some((field) => field === part));

/** The last word of the path gets an ending. Undefined if that path is taken. */
function moved(operation: Operation, all: readonly Operation[]): Pick<Change, 'kind' | 'from' | 'to'> | undefined {
  const word = wordsOf(operation).at(-1);
  if (word === undefined) return undefined;
  const to = operation.name.replace(new RegExp(`(?<=/)${escapeRegExp(word)}(?=(/\\{[^/]*)*/?$)`), () => `${word}-v2`);
  return to === operation.name || all.some(({ name }) => name === to)
    ? undefined
    : { kind: 'operation-renamed', from: operation.name, to };
}
