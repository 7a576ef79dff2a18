import { type Carrier, marks } from '../carrier.js';
import { splitCallee } from '../phrases.js';

/** Calls the operation by name. */
export const directCall: Carrier = {
  name: 'direct-call',
  rung: 'static',
  reach: 'call',
  needs: 'own-call',
  write(scene) {
    const [owner, method] = splitCallee(scene.callee);
    return { callee: `${owner && `${owner}.`}${marks.site}${method}` };
  },
};
