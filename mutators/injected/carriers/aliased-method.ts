import type { Carrier } from '../carrier.js';
import { key, splitCallee } from '../phrases.js';

/** Passes the field to the method under another name. */
export const aliasedMethod: Carrier = {
  name: 'aliased-method',
  rung: 'resolved',
  reach: 'key',
  needs: 'own-call',
  write(scene) {
    const [owner] = splitCallee(scene.callee);
    const alias = scene.names.fresh('action');
    const method = owner ? `${scene.callee}.bind(${owner})` : scene.callee;
    return { before: [`const ${alias} = ${method};`], callee: alias, member: key(scene) };
  },
};
