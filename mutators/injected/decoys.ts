import { responseWith } from './api.js';
import { marks, type Scene } from './carrier.js';
import { indented, inline, keep, memberCode, oneOf, sampleCode } from './phrases.js';

/** A local object with a method that takes and gives what the operation does, and the callee that reaches it. */
export function localObject(scene: Scene): { readonly lines: string[]; readonly callee: string } {
  const { operation, field, names } = scene;
  const object = names.fresh('values');
  const method = operation.element.slice(operation.element.lastIndexOf('.') + 1);
  // A default gives a parameter its type in JavaScript too.
  const parameters = [
    ...(operation.leading ?? []).map((sample) => ({ name: names.fresh('value'), initial: sampleCode(sample) })),
    { name: names.fresh('params'), initial: '{}' },
  ];
  const response = field.reach.endsWith('read') ? responseWith(field) : undefined;
  const given = response?.type === 'object' ? response.members.map((member) => memberCode(member)) : [];
  const head = `(${parameters.map(({ name, initial }) => `${name} = ${initial}`).join(', ')})`;
  const body = inline([...parameters.map(({ name }) => name), ...given]);
  const member = `${method}: ${operation.returnsPromise ? 'async ' : ''}${head} => (${body}),`;
  return { lines: [`const ${object} = {`, ...indented([member]), '};'], callee: `${object}.${method}` };
}

export const commentedOut = (lines: readonly string[]): string[] => lines.map((line) => line.replace(/^/gm, '// '));

/** Statements that keep a message about the field. */
export function messageAbout(scene: Scene): string[] {
  const name = marks.site + scene.field.name;
  const message = oneOf(
    scene,
    `${oneOf(scene, 'Checking', 'Skipping', 'Refreshing', 'Ignoring')} ${name} for this ${oneOf(scene, 'run', 'user')}`,
    `${oneOf(scene, 'No', 'Stale', 'Unexpected', 'Empty')} ${name} in the ${oneOf(scene, 'form', 'cache', 'import')}`,
    `${oneOf(scene, 'step', 'stage', 'audit')}: ${name} ${oneOf(scene, 'is next', 'was reviewed', 'comes later')}`,
  );
  return keep(scene, `'${message}'`);
}
