import { type Carrier, marks } from '../carrier.js';
import { keep } from '../phrases.js';

/** Takes the field out of the result with a binding pattern. */
export const destructuring: Carrier = {
  name: 'destructuring',
  rung: 'static',
  reach: 'read',
  needs: 'result',
  write(scene) {
    const { name } = scene.field;
    // No reserved word and no global has an underscore inside it.
    const local = /^[a-z]+_/.test(name) && scene.names.claim(name) ? name : scene.names.fresh('value');
    const binding = local === name ? name : `${name}: ${local}`;
    return { after: [`const { ${marks.site}${binding} } = ${scene.result};`, ...keep(scene, local)] };
  },
};
