/** A left-hand vertex that may take up to `capacity` partners, from edges listed best tier first. */
export interface Suitor<T> {
  readonly capacity: number;
  readonly tiers: readonly (readonly T[])[];
}

interface Seat<T, S> {
  readonly suitor: S;
  /** The edges of the tiers opened so far. */
  edges: readonly T[];
  free: number;
}

/**
 * A maximum matching. Tiers are opened one at a time and the matching is grown to a maximum after each. Growing
 * never unmatches a vertex, so whatever a better tier can match stays matched. Ties go by the order given.
 */
export function maximumMatching<T, S extends Suitor<T>>(suitors: readonly (S & Suitor<T>)[]): Map<T, S> {
  const seats = suitors.map((suitor): Seat<T, S> => ({ suitor, edges: [], free: suitor.capacity }));
  const holders = new Map<T, Seat<T, S>>();
  const tierCount = suitors.reduce((most, { tiers }) => Math.max(most, tiers.length), 0);

  for (let tier = 0; tier < tierCount; tier++) {
    for (const seat of seats) open(seat, seat.suitor.tiers[tier] ?? [], holders);
    const deadEnds = new Set<Seat<T, S>>();
    for (const seat of seats) while (seat.free > 0 && augment(seat, holders, deadEnds)) seat.free--;
  }
  return new Map([...holders].map(([target, { suitor }]) => [target, suitor]));
}

/** Nearly every match is made here, without a search. */
function open<T, S>(seat: Seat<T, S>, edges: readonly T[], holders: Map<T, Seat<T, S>>): void {
  if (edges.length === 0) return;
  seat.edges = seat.edges.concat(edges);
  for (const target of edges) {
    if (seat.free === 0) return;
    if (holders.has(target)) continue;
    holders.set(target, seat);
    seat.free--;
  }
}

interface Step<T, S> {
  readonly taker: Seat<T, S>;
  readonly target: T;
}

/** Gives `start` one more partner by a breadth-first search. What a failed search reached can't help a later one. */
function augment<T, S>(start: Seat<T, S>, holders: Map<T, Seat<T, S>>, deadEnds: Set<Seat<T, S>>): boolean {
  if (start.edges.length === 0 || deadEnds.has(start)) return false;
  const reachedBy = new Map<Seat<T, S>, Step<T, S> | undefined>([[start, undefined]]);
  for (const taker of reachedBy.keys()) {
    for (const target of taker.edges) {
      const holder = holders.get(target);
      if (!holder) {
        let step: Step<T, S> | undefined = { taker, target };
        for (; step; step = reachedBy.get(step.taker)) holders.set(step.target, step.taker);
        return true;
      }
      if (!reachedBy.has(holder) && !deadEnds.has(holder)) reachedBy.set(holder, { taker, target });
    }
  }
  for (const seat of reachedBy.keys()) deadEnds.add(seat);
  return false;
}
