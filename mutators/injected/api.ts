/** What carriers know about an SDK: plain data, read from its declarations elsewhere. */

/** A value that a type accepts. */
export type Sample =
  | { readonly type: 'string' | 'enum'; readonly value: string }
  | { readonly type: 'number'; readonly value: number }
  | { readonly type: 'boolean'; readonly value: boolean }
  | { readonly type: 'array'; readonly items: readonly Sample[] }
  | { readonly type: 'object'; readonly members: readonly Member[] };

export interface Member {
  readonly name: string;
  readonly sample: Sample;
}

/** How code reaches a field from a call. */
export type Reach =
  /** `create({ name })` */
  | 'key'
  /** `create({ parent: { name } })` */
  | 'nested-key'
  /** `result.name` */
  | 'read'
  /** `result.data[0].name` */
  | 'item-read'
  /** `event.data.object.name` */
  | 'event-read'
  /** `retrieve({ expand: ['name'] })` */
  | 'expansion'
  /** The call itself. */
  | 'call';

/** An element that code can depend on through one operation. */
export interface Field extends Member {
  readonly reach: Reach;
  readonly element: string;
  /** The keys that lead to it in the request or the response, ending with its name. */
  readonly keys: readonly string[];
  /** It may be null or missing already. */
  readonly nullable: boolean;
  /** Apart from that, its type is the sample's alone, and not `string | Customer`. */
  readonly plain: boolean;
  /** For a nested key: whether its parent is an array, and what else the parent must have. */
  readonly parent?: { readonly isArray: boolean; readonly required: readonly Member[] };
}

export interface Operation {
  /** `checkout.sessions.create`, which for a client's operation is also the way there from the client. */
  readonly element: string;
  readonly onClient: boolean;
  /** Arguments that come before the params. Undefined if we can't write a call that compiles. */
  readonly leading: readonly Sample[] | undefined;
  /** The index of the params among the arguments. */
  readonly paramsAt: number | undefined;
  readonly required: readonly Member[];
  readonly returnsPromise: boolean;
  /** Its result is an event, whose payload may be any resource. */
  readonly givesEvent: boolean;
  readonly fields: readonly Field[];
}

/** The sample as JSON. */
export function jsonOf(sample: Sample): unknown {
  if (sample.type === 'array') return sample.items.map(jsonOf);
  if (sample.type !== 'object') return sample.value;
  return Object.fromEntries(sample.members.map((member) => [member.name, jsonOf(member.sample)]));
}

/** The smallest response that holds the field. */
export function responseWith({ reach, keys, name, sample }: Field): Sample {
  const holding = (key: string, held: Sample): Sample => ({ type: 'object', members: [{ name: key, sample: held }] });
  const owner = holding(name, sample);
  const innermost: Sample = reach === 'item-read' ? { type: 'array', items: [owner] } : owner;
  return keys.slice(0, -1).reduceRight((held, key) => holding(key, held), innermost);
}
