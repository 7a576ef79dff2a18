import type { Carrier } from '../carrier.js';
import { key, literal, memberCode } from '../phrases.js';

/** Passes the field one level down in the params literal. */
export const nestedKey: Carrier = {
  name: 'nested-key',
  rung: 'static',
  reach: 'nested-key',
  needs: 'member',
  typeChecked: true,
  write(scene) {
    const { keys, parent } = scene.field;
    const object = literal(scene, [...(parent?.required ?? []).map((member) => memberCode(member)), key(scene)]);
    return { member: `${keys[0]}: ${parent?.isArray ? `[${object}]` : object}` };
  },
};
