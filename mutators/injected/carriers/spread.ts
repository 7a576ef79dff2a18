import type { Carrier } from '../carrier.js';
import { keyApart, literal } from '../phrases.js';

/** Passes the field through a spread variable. */
export const spread: Carrier = {
  name: 'spread',
  rung: 'resolved',
  reach: 'key',
  needs: 'member',
  write(scene) {
    const extra = scene.names.fresh('params');
    return { before: [`const ${extra} = ${literal(scene, [keyApart(scene)])};`], member: `...${extra}` };
  },
};
