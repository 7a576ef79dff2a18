import type { Carrier } from '../carrier.js';
import { indented, keyApart, literal, oneOf } from '../phrases.js';

/** Passes the field in what a local function returns. */
export const helperReturn: Carrier = {
  name: 'helper-return',
  rung: 'resolved',
  reach: 'key',
  needs: 'member',
  write(scene) {
    const helper = scene.names.fresh('builder');
    const extra = literal(scene, [keyApart(scene)]);
    const block = ['{', ...indented([`return ${extra};`]), '}'].join('\n');
    const definition = oneOf(scene, `() => (${extra})`, `() => ${block}`, `function () ${block}`);
    return { before: [`const ${helper} = ${definition};`], member: `...${helper}()` };
  },
};
