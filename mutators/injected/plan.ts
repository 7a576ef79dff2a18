import { sortBy } from '../../corpus/model/canonical.js';
import type { Random } from '../../corpus/model/random.js';
import type { Field, Operation } from './api.js';
import type { Carrier } from './carrier.js';
import type { Host } from './host.js';
import type { Guise, Insertion, Twins } from './insertion.js';
import { createRoom } from './room.js';
import { type Dependence, twinsFor } from './twins.js';
import { write } from './write.js';

/** What there is to write with, and into. */
export interface Ground {
  readonly hosts: readonly Host[];
  /** The hosts' operations, and others of the SDK. */
  readonly operations: readonly Operation[];
  readonly carriers: readonly Carrier[];
  /** Whether a case could change the field's element. Dear to ask, so it is asked of a field once it is drawn. */
  isChangeable(field: Field): boolean;
  /** The tree's files. */
  readonly paths: readonly string[];
}

export interface Plan {
  readonly twins: readonly Twins[];
  /** How often a carrier's turn came and no host could take it. */
  readonly unplaced: number;
}

/** Few carriers are `static` or `observed`, so theirs come round more often. */
const turns = { static: 2, resolved: 1, observed: 2 };
const triesPerTurn = 6;

/** Writes up to `wanted` live insertions, each on an element of its own, with their decoys. */
export function planInsertions(ground: Ground, wanted: number, random: Random): Plan {
  const { hosts, operations } = ground;
  const room = createRoom();
  const paths = new Set(ground.paths.map((path) => stemOf(path)));
  const claimPath = (path: string): boolean => !paths.has(stemOf(path)) && Boolean(paths.add(stemOf(path)));
  const elements = new Set<string>();
  const names = new Set<string>();
  // An operation that a case may remove is called once, or its removal would hide other changes.
  const called = new Set(hosts.map(({ operation }) => operation));
  const reserved = new Set<Operation>();
  const hasClient = hosts.some(({ client }) => client);

  function dependences(carrier: Carrier, operation: Operation): Dependence[] {
    if (reserved.has(operation)) return [];
    if (carrier.reach === 'call' && hasClient && (called.has(operation) || operation.required.length > 0)) return [];
    const isFree = ({ reach, element }: Field): boolean => reach === carrier.reach && !elements.has(element);
    return operation.fields.filter(isFree).map((field) => ({ operation, field }));
  }

  function place(
    carrier: Carrier,
    { operation, field }: Dependence,
    guise: Guise,
    apart: Twins,
  ): Insertion | undefined {
    if (!ground.isChangeable(field)) return undefined;
    const others = random.shuffle(hosts);
    const isApart = (host: Host): boolean => apart.every((twin) => !twin.inHost || twin.host !== host);
    const own =
      guise === 'live' && others.find((host) => isApart(host) && room.inHost(host, carrier, operation, field));
    const above = others.filter((host) => room.above(host, carrier, operation));
    // A carrier may refuse a file, as one that needs TypeScript does, so there are always further places to try.
    const places = [
      ...(own ? [{ host: own, inHost: true }] : []),
      ...sortBy(above, room.load).map((host) => ({ host, inHost: false })),
    ];
    for (const { host, inHost } of places) {
      const strict = Boolean(carrier.typeChecked) && field.plain && host.resolves;
      const insertion = write({ carrier, operation, field, host, inHost, guise, strict }, random, claimPath);
      if (!insertion) continue;
      room.take(insertion);
      if (guise !== 'live') return insertion;
      elements.add(field.element);
      (field.reach === 'call' ? reserved : called).add(operation);
      return insertion;
    }
    return undefined;
  }

  /** A real call while one has room, and then any operation. Within an operation, every field is as likely. */
  function first(carrier: Carrier, open: readonly Dependence[]): Insertion | undefined {
    const unnamed = open.filter(({ field }) => field.reach === 'call' || !names.has(field.name));
    const inHosts = random
      .shuffle(hosts)
      .map(
        (host) => (): Dependence[] =>
          unnamed.filter(({ operation, field }) => room.inHost(host, carrier, operation, field)),
      );
    const anywhere = random
      .shuffle(operations)
      .map((each) => (): Dependence[] => unnamed.filter(({ operation }) => operation === each));
    let tries = 0;
    for (const choices of [...inHosts, ...anywhere]) {
      const chosen = random.pick(choices());
      const insertion = chosen && place(carrier, chosen, 'live', []);
      if (insertion || (chosen && ++tries === triesPerTurn)) return insertion;
    }
    return undefined;
  }

  const twins: Twins[] = [];
  let [live, unplaced] = [0, 0];
  const round = ground.carriers.flatMap((carrier) => Array.from({ length: turns[carrier.rung] }, () => carrier));
  for (let before = -1; live > before && live < wanted; ) {
    before = live;
    for (const carrier of random.shuffle(round)) {
      if (live >= wanted) break;
      const open = operations.flatMap((operation) => dependences(carrier, operation));
      const one = first(carrier, open);
      const all = one ? twinsFor(one, open, random, (...rest) => place(carrier, ...rest)) : [];
      for (const { field } of all) names.add(field.name);
      if (all.length < 2) unplaced++;
      else twins.push(all);
      live += all.length < 2 ? 0 : all.filter(({ guise }) => guise === 'live').length;
    }
  }
  return { twins, unplaced };
}

/** Two files that differ only in case or extension would answer to one import. */
const stemOf = (path: string): string => path.toLowerCase().replace(/\.\w+$/, '');
