import type { Carrier } from '../carrier.js';
import { keyApart, paramsWith } from '../phrases.js';

/** Builds the params in a variable, where excess-property checks don't look. */
export const paramsVariable: Carrier = {
  name: 'params-variable',
  rung: 'resolved',
  reach: 'key',
  needs: 'params',
  write(scene) {
    const params = scene.names.fresh('params');
    return { before: [`const ${params} = ${paramsWith(scene, keyApart(scene), scene)};`], params };
  },
};
