import type { Field, Operation } from './api.js';
import type { Carrier } from './carrier.js';
import type { Host } from './host.js';

/** Text, still with its marks, that goes in at an offset of a file as it was. A new file has one piece. */
export interface Piece {
  readonly file: string;
  readonly offset: number;
  readonly text: string;
}

/** A `live` insertion really depends on its field. The others only look as if they did. */
export type Guise = 'live' | 'local-object' | 'comment' | 'string';

/** What to write, and where. */
export interface Placement {
  readonly carrier: Carrier;
  readonly operation: Operation;
  readonly field: Field;
  readonly host: Host;
  /** It goes into the host's own call or reads its result. Otherwise it has a call of ours, above the host. */
  readonly inHost: boolean;
  readonly guise: Guise;
  /** Its value is used in a way that only the field's present type allows. */
  readonly strict: boolean;
}

/** Our code alone, with a call of ours in place of the host's, so that it can be run. */
interface Standalone {
  readonly code: string;
  /** The name by which the code knows the SDK's client. */
  readonly client: string;
  /** The run-time configuration that it reads. */
  readonly globals: Readonly<Record<string, unknown>>;
}

export interface Insertion extends Placement {
  readonly pieces: readonly Piece[];
  readonly standalone: Standalone;
}

/** Insertions from one template. A case changes the field of at most one, and the others are then its decoys. */
export type Twins = readonly Insertion[];
