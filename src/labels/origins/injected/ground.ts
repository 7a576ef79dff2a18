import { isUtf8 } from 'node:buffer';
import { ts } from 'ts-morph';
import { groupBy, sortBy } from '../../../../corpus/model/canonical.js';
import { memo } from '../../../../corpus/model/memo.js';
import type { Random } from '../../../../corpus/model/random.js';
import { pathOf } from '../../../../corpus/sites/position.js';
import type { Element, SdkCall } from '../../../../corpus/sites/site.js';
import { calleeIn } from '../../../../corpus/sites/syntax.js';
import { mutators } from '../../../../mutators/contract/mutators.js';
import type { Field } from '../../../../mutators/injected/api.js';
import { nameKinds, roleOf } from '../../../../mutators/injected/claims.js';
import { type Host, hostFileOf, hostOf } from '../../../../mutators/injected/host.js';
import type { Ground } from '../../../../mutators/injected/plan.js';
import { eventOperation } from '../../../api/stripe/conventions.js';
import type { HttpOperations } from '../../../api/stripe/http-operations.js';
import type { SiteIndex } from '../../../sites/site-index.js';
import { targetsIn } from '../../../sites/targets.js';
import { isScript, isTestFile } from '../../../sources/file-kinds.js';
import { claimer } from '../synthetic/claimer.js';
import { propose } from '../synthetic/proposal.js';
import { isHopeless } from '../synthetic/swamped.js';
import type { Catalog } from './catalog.js';

/** Each edited file is checked again for each case, so a large source lends only some of its calls. */
const mostHosts = 40;
/** Enough operations that the source does not call for twins to be found among them. Reading all would take seconds. */
const mostStrangers = 48;
/** An element that the source uses everywhere would swamp what we wrote. The `contract` origin has those. */
const mostNaturalSites = 6;
/** So would a name such as `id`: a search for it should fail on our decoys, and not because the word is everywhere. */
const mostMentions = 40;

/** The real calls to write into, and the operations to write about. */
export function groundOf(
  index: SiteIndex,
  http: HttpOperations,
  catalog: Catalog,
  random: Random,
): Omit<Ground, 'carriers'> {
  const { workspace, checker } = index.flow;
  const describe = memo(catalog.describe);
  const fileOf = memo((source: ts.SourceFile) => hostFileOf(source, workspace.packages[0].name));
  // Offsets count bytes of UTF-8, and so does our text.
  const isEditable = memo((path: string) => isScript(path) && isUtf8(workspace.tree.read(path) ?? Buffer.of(0xff)));
  const pathTo = ({ node }: SdkCall): string => pathOf(node.getSourceFile());

  const hosts: Host[] = [];
  const called = new Set<Element>();
  const inOrder = sortBy(
    index.calls.filter(({ node }) => ts.isCallExpression(node)),
    pathTo,
    ({ node }) => node.pos,
    ({ node }) => node.end,
    ({ operation }) => operation.path,
  );
  for (const call of sortBy(random.shuffle(inOrder), (each) => Number(isTestFile(pathTo(each))))) {
    if (hosts.length === mostHosts) break;
    const operation = isEditable(pathTo(call)) ? describe(call.operation) : undefined;
    const resolves = checker.getTypeAtLocation(calleeIn(call.node)).getCallSignatures().length > 0;
    const host = operation && hostOf(call, operation, fileOf(call.node.getSourceFile()), resolves);
    if (!host || hosts.some(({ node }) => node === host.node)) continue;
    hosts.push(host);
    called.add(call.operation);
  }

  const onWire = hosts.some(({ client }) => client) ? requestMethods(index, http) : [];
  const fetchEvent = onWire.find(({ path }) => path === eventOperation);
  const strangers = onWire.filter((element) => !called.has(element) && element !== fetchEvent);
  const others = random.shuffle(strangers).slice(0, mostStrangers);
  const own = [...called].filter(({ path }) => onWire.length === 0 || http(path) !== undefined);
  const operations = [...own, ...others].flatMap((element) => describe(element) ?? []);

  const event = fetchEvent && describe(fetchEvent);
  if (fetchEvent && event?.givesEvent)
    operations.push({ ...event, fields: catalog.payloadFields(fetchEvent, operations) });

  const targets = targetsIn(index);
  const words = groupBy(
    [...index.files].flatMap(({ text }) => text.match(/[\w$]+/g) ?? []),
    (word) => word,
  );
  const claimed = claimer(index);
  const isChangeable = memo((field: Field): boolean => {
    if ((words.get(field.name)?.length ?? 0) > mostMentions) return false;
    const element = catalog.elementAt(field.element);
    const target = element && targets.of(element);
    if (target?.role !== roleOf(field) || target.sites.length > mostNaturalSites) return false;
    const remover = mutators.find(({ kind }) => kind === nameKinds(field)[0]);
    const removal = remover && propose(targets, target.element, remover, random);
    return !removal || !isHopeless(claimed(removal));
  });
  return { hosts, operations, isChangeable, paths: workspace.tree.paths };
}

/** The client's methods that make a request. */
function requestMethods({ flow: { checker, elements } }: SiteIndex, http: HttpOperations): Element[] {
  const methods = [...elements.client().methods].flatMap(([declaration, path]) => {
    const name = http(path) === undefined ? undefined : ts.getNameOfDeclaration(declaration);
    return elements.of(name && checker.getSymbolAtLocation(name)) ?? [];
  });
  return sortBy(new Set(methods), ({ path }) => path);
}
