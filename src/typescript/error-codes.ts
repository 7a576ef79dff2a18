/** "Cannot find name", with a near name or with advice on which types to install. */
const unknownName = [2552, 2580, 2581, 2582, 2583, 2584, 2591, 2592, 2593, 2867, 2868];

const plainCodes = new Map([
  ...unknownName.map((code): [number, number] => [code, 2304]),
  [2551, 2339],
  [2561, 2353],
  [2724, 2305],
  [2820, 2322],
]);

/**
 * The code by which to tell whether two compilations have the same error. Whether it comes with "Did you mean ...?",
 * and so under which code, depends on the names nearby and on what was checked before it.
 */
export const plainCode = (code: number): number => plainCodes.get(code) ?? code;

interface Said {
  readonly code: number;
  readonly message: string;
}

/** A long message narrows the fault down line by line. */
const lastLine = (message: string): string => message.slice(message.lastIndexOf('\n') + 1);

export const isImplicitAny = (code: number): boolean => (code >= 7000 && code < 7100) || code === 2683;
const possiblyAbsent = [2531, 2532, 2533, 2721, 2722, 2723, 18047, 18048, 18049];

/** Only the `strict` options make this an error. */
export const isStrictnessError = ({ code, message }: Said): boolean =>
  isImplicitAny(code) ||
  possiblyAbsent.includes(code) ||
  /Type '(undefined|null)' is not assignable/.test(lastLine(message));

/** An unused `@ts-expect-error` or name, type arguments on an untyped call, a spread or a value of unknown type. */
const needsType = [2578, 6133, 6196, 2347, 2698, 2571, 18046];

/** There are too many arguments, or too few. */
export const isMiscount = ({ code }: Pick<Said, 'code'>): boolean => [2554, 2555, 2575].includes(code);

/** A value lacks a member that is read from it. */
export const isMissingMember = ({ code }: Pick<Said, 'code'>): boolean => plainCode(code) === 2339;

/** An object has a key that its type lacks. */
export const isExcessKey = ({ code }: Pick<Said, 'code'>): boolean => plainCode(code) === 2353;

/** A value doesn't fit the type that it is given to. */
export const isMisfit = (error: Pick<Said, 'code'>): boolean =>
  isExcessKey(error) || [1360, 2322, 2345, 2739, 2740, 2741, 2769].includes(plainCode(error.code));

/** The arguments fit no signature. */
export const isFailedCall = (error: Pick<Said, 'code'>): boolean =>
  isMiscount(error) || [2345, 2559, 2560, 2769].includes(error.code);

/**
 * Errors of this sort appear where some other error has left a value without its type. `uninferred` are the names of
 * the type parameters of calls that fail, which the compiler may leave in their results.
 */
export function isForWantOfType({ code, message }: Said, uninferred: ReadonlySet<string> = new Set()): boolean {
  if (isImplicitAny(code) || needsType.includes(code)) return true;
  // A generic has the same members whatever its arguments are.
  const types = lastLine(message).replace(/(?<=does not exist on type '(?!NonNullable|NoInfer)\w+)<.*/, '');
  const isUninferred = (name: string): boolean => uninferred.has(name);
  return /\b(any|unknown|never)\b|'\{\}'|parameter of type 'void'/.test(types) || types.split(/\W/).some(isUninferred);
}
