import type { Carrier } from '../carrier.js';
import { key } from '../phrases.js';

/** Passes the field in the call's own params literal. */
export const literalKey: Carrier = {
  name: 'literal-key',
  rung: 'static',
  reach: 'key',
  needs: 'member',
  typeChecked: true,
  write: (scene) => ({ member: key(scene) }),
};
