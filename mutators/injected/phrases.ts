import type { Member, Sample } from './api.js';
import { marks, type Scene } from './carrier.js';

/** Pieces of code that carriers share. Each has several forms, so that no pattern finds them all. */

export function oneOf(scene: Pick<Scene, 'random'>, ...forms: [string, ...string[]]): string {
  return scene.random.pick(forms) ?? forms[0];
}

export const indented = (lines: readonly string[]): string[] => lines.map((line) => line.replace(/^/gm, '\t'));

export function cast({ typed }: Pick<Scene, 'typed'>, expression: string, type: string): string {
  return typed ? `(${expression} as ${type})` : `/** @type {${type}} */ (${expression})`;
}

/** `apartIn` is for a value written away from its call, where a literal would widen to `string`. */
export function sampleCode(sample: Sample, apartIn?: Scene): string {
  switch (sample.type) {
    case 'enum':
      if (!apartIn) return `'${sample.value}'`;
      return apartIn.typed ? `'${sample.value}' as const` : cast(apartIn, `'${sample.value}'`, 'const');
    case 'string':
      return `'${sample.value}'`;
    case 'array':
      return `[${sample.items.map((item) => sampleCode(item, apartIn)).join(', ')}]`;
    case 'object':
      return inline(sample.members.map((member) => memberCode(member, apartIn)));
    default:
      return String(sample.value);
  }
}

export function memberCode({ name, sample }: Member, apartIn?: Scene): string {
  return `${name}: ${sampleCode(sample, apartIn)}`;
}

export const inline = (members: readonly string[]): string => (members.length ? `{ ${members.join(', ')} }` : '{}');

export function literal(scene: Pick<Scene, 'random'>, members: readonly string[]): string {
  const fits = inline(members).length < 30 + scene.random.below(40) && !inline(members).includes('\n');
  return fits ? inline(members) : ['{', ...indented(members.map((member) => `${member},`)), '}'].join('\n');
}

/** The scene's field as a member. */
export const key = (scene: Scene): string => marks.site + memberCode(scene.field);
export const keyApart = (scene: Scene): string => marks.site + memberCode(scene.field, scene);

/** A params literal that holds this member and all that the operation requires. */
export function paramsWith(scene: Scene, member: string, apartIn?: Scene): string {
  const members = scene.operation.required.map((required) => memberCode(required, apartIn));
  return literal(scene, members.toSpliced(scene.random.below(members.length + 1), 0, member));
}

/** A call with nothing but these params, or with the least that it needs. */
export function callTo(scene: Scene, callee: string, params?: string): string {
  const { leading = [], required } = scene.operation;
  const least = required.length > 0 ? inline(required.map((member) => memberCode(member))) : undefined;
  const values = [...leading.map((sample) => sampleCode(sample)), params ?? least];
  return `${marks.call}${callee}(${values.filter((value) => value !== undefined).join(', ')})`;
}

/** The scene's field, read from its owner. */
export const read = (scene: Scene, owner: string): string => `${owner}.${marks.site}${scene.field.name}`;

/** An expression over the field's value. In a strict scene, it compiles under the field's present type only. */
export function use(scene: Scene, value: string): string {
  const { sample, nullable } = scene.field;
  const dot = nullable ? '?.' : '.';
  if (!scene.strict) return value;
  if (sample.type === 'enum') return `${value} ${oneOf(scene, '===', '!==')} '${sample.value}'`;
  if (sample.type === 'number') return value + dot + oneOf(scene, 'toFixed()', 'toFixed(2)', 'toPrecision(4)');
  return value + dot + oneOf(scene, 'trim()', 'toLowerCase()', 'toUpperCase()', 'normalize()');
}

/**
 * Statements that put a value somewhere. They narrow no type, which would change what the code after them means, and
 * in TypeScript they leave out `console`, which not every tsconfig declares.
 */
export function keep(scene: Scene, value: string): string[] {
  const { names, typed, random } = scene;
  const form = random.below(typed ? 4 : 7);
  if (form > 3) return [`console.${oneOf(scene, 'log', 'info', 'debug')}(${value});`];
  const name = names.fresh('values');
  const label = names.fresh('value');
  switch (form) {
    case 0:
      return [
        `const ${name}${typed ? ': unknown[]' : ''} = [];`,
        `${name}.${oneOf(scene, 'push', 'unshift')}(${value});`,
      ];
    case 1:
      return [`const ${name} = new Map${typed ? '<string, unknown>' : ''}();`, `${name}.set('${label}', ${value});`];
    case 2:
      return [
        `const ${name} = ${literal(scene, [`${label}: ${value}`])};`,
        `Object.${oneOf(scene, 'freeze', 'seal')}(${name});`,
      ];
    default:
      return [`const ${name} = new Set${typed ? '<unknown>' : ''}();`, `${name}.add(${value});`];
  }
}

/** `callee` without its method, and the method. */
export function splitCallee(callee: string): [owner: string, method: string] {
  const dot = callee.lastIndexOf('.');
  return [callee.slice(0, Math.max(dot, 0)), callee.slice(dot + 1)];
}
