import { type Carrier, marks } from '../carrier.js';

/** Asks for the field to be expanded, in a string that no type checks. */
export const expandString: Carrier = {
  name: 'expand-string',
  rung: 'resolved',
  reach: 'expansion',
  needs: 'member',
  write: (scene) => ({ member: `expand: [${marks.site}'${scene.field.keys.join('.')}']` }),
};
