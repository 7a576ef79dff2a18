import { ts } from 'ts-morph';
import type { Field, Operation } from './api.js';
import type { Carrier } from './carrier.js';
import type { Host } from './host.js';
import type { Placement } from './insertion.js';

/** More than this above one real call would bury it. */
const mostAboveHost = 6;

/** What the hosts can still take. A real call takes one insertion in its params, and one that reads its result. */
interface Room {
  /** Whether the dependence can go into the host's own call. */
  inHost(host: Host, carrier: Carrier, operation: Operation, field: Field): boolean;
  /** Whether it can have a call of ours above the host. */
  above(host: Host, carrier: Carrier, operation: Operation): boolean;
  load(host: Host): number;
  take(placement: Placement): void;
}

export function createRoom(): Room {
  const used = { params: new Set<Host>(), result: new Set<Host>() };
  const loads = new Map<Host, number>();
  const load = (host: Host): number => loads.get(host) ?? 0;
  return {
    load,
    inHost(host, { needs }, operation, field) {
      if (needs === 'own-call') return false;
      if (needs === 'result') return !used.result.has(host) && givesResult(host, operation, field);
      return !used.params.has(host) && host.operation === operation && takesParam(host, field, needs);
    },
    above(host, { reach }, operation) {
      const canName = operation.onClient && host.client ? true : host.operation === operation && Boolean(host.callee);
      const canRead = !reach.endsWith('read') || !operation.returnsPromise || host.canAwait;
      return load(host) < mostAboveHost && operation.leading !== undefined && canName && canRead;
    },
    take({ host, inHost, carrier }) {
      if (inHost) used[carrier.needs === 'result' ? 'result' : 'params'].add(host);
      else loads.set(host, load(host) + 1);
    },
  };
}

function givesResult({ result, operation: own }: Host, operation: Operation, { reach }: Field): boolean {
  // An event is the same whether it was fetched or came to a webhook, and a cast does not care how it is held.
  if (reach === 'event-read') return result !== undefined && own.givesEvent;
  return own === operation && Boolean(result?.declared);
}

function takesParam({ node, operation, omitted }: Host, field: Field, needs: 'member' | 'params'): boolean {
  const { arguments: given } = node;
  const { paramsAt, required } = operation;
  if (paramsAt === undefined || given.some(ts.isSpreadElement)) return false;
  if (!omitted.has(field.reach === 'expansion' ? 'expand' : (field.keys[0] ?? ''))) return false;
  const params = given[paramsAt];
  if (params) return needs === 'member' && ts.isObjectLiteralExpression(params);
  return given.length === paramsAt && !given.hasTrailingComma && required.length === 0;
}
