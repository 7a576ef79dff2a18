import type { Random } from '../../corpus/model/random.js';
import type { Rung } from '../../corpus/model/vocabulary.js';
import type { Field, Operation, Reach } from './api.js';
import type { Names } from './names.js';

/**
 * Carriers write one plain style: tabs, single quotes, semicolons and LF. The file's own style is applied afterwards.
 * The marks below stand in the code until it is laid out, and never reach a file.
 */
export const marks = {
  /** Just before the dependence. */
  site: '\uE000',
  /** Just before a call that we wrote. */
  call: '\uE001',
  /** The expression for the SDK's client. */
  client: '\uE002',
} as const;

/** One way for code to depend on an element. */
export interface Carrier {
  readonly name: string;
  readonly rung: Rung;
  readonly reach: Reach;
  /** What it takes of a call. A real call that can't give it gets a call of ours beside it. */
  readonly needs: 'member' | 'params' | 'result' | 'own-call';
  /** The compiler checks the value's type here, so a change of type shows. */
  readonly typeChecked?: true;
  write(scene: Scene): Snippet | Refusal;
}

type Refusal = 'needs-typescript' | 'needs-client' | 'needs-modules';

/** All that a carrier may write with. Its twin is the same carrier in another scene. */
export interface Scene {
  readonly field: Field;
  readonly operation: Operation;
  readonly callee: string;
  /** The variable that holds the call's result. */
  readonly result: string;
  /** False for JavaScript. */
  readonly typed: boolean;
  /** Absent where there is no client to pass around. */
  readonly sdk: { readonly importedAs: string | undefined } | undefined;
  readonly hasModules: boolean;
  /** False where the compiler takes the client for `any`, and so infers nothing from it. */
  readonly infers: boolean;
  /** The value is to be used in a way that only its present type allows. */
  readonly strict: boolean;
  readonly names: Names;
  readonly random: Random;
  /** An expression that has this value at run time only. */
  setting(value: string): string;
}

export interface Snippet {
  /** Statements before the call. */
  readonly before?: readonly string[];
  /** A member of the call's params literal. */
  readonly member?: string;
  /** The call's whole params. */
  readonly params?: string;
  readonly callee?: string;
  /** The whole call. */
  readonly call?: string;
  /** Statements after the call, which read `scene.result`. */
  readonly after?: readonly string[];
  readonly module?: ModuleFunction;
}

/** A function in a new file, where `Sdk` stands for the package's default export. */
export interface ModuleFunction {
  readonly name: string;
  readonly parameter: string;
  readonly type: string;
  readonly body: readonly string[];
}
