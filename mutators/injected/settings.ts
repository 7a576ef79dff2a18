import type { Scene } from './carrier.js';
import { separated } from './names.js';
import { cast, oneOf } from './phrases.js';

export interface Settings {
  /** An expression that has this value at run time. No file of the tree holds the value. */
  add(value: string): string;
  /** The globals under which each of those expressions has its value. */
  readonly globals: Record<string, Record<string, unknown>>;
}

/** Settings are reached through `globalThis`, which compiles whether or not a project declares `process`. */
export function settingsFor(scene: Pick<Scene, 'names' | 'random' | 'typed'>): Settings {
  const env: Record<string, string> = {};
  const globals: Settings['globals'] = { process: { env } };
  const global = (name: string): string =>
    oneOf(scene, `Reflect.get(globalThis, '${name}')`, `${cast(scene, 'globalThis', 'any')}.${name}`);

  function add(value: string): string {
    const name = scene.names.fresh('setting');
    if (scene.random.below(2) === 0) {
      const variable = separated(name, '_').toUpperCase();
      env[variable] = value;
      return `${global('process')}.env.${variable}`;
    }
    const holder = scene.names.fresh('params');
    globals[holder] = { [name]: value };
    return `${global(holder)}.${name}`;
  }
  return { add, globals };
}
