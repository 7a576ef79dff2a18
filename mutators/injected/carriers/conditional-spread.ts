import type { Carrier } from '../carrier.js';
import { inline, keyApart, oneOf } from '../phrases.js';

/** Passes the field only when a setting says so. */
export const conditionalSpread: Carrier = {
  name: 'conditional-spread',
  rung: 'resolved',
  reach: 'key',
  needs: 'member',
  write(scene) {
    const flag = scene.names.fresh('setting');
    const on = oneOf(scene, 'true', 'on', 'yes', '1');
    const extra = inline([keyApart(scene)]);
    return {
      before: [`const ${flag} = ${scene.setting(on)} === '${on}';`],
      member: oneOf(scene, `...(${flag} ? ${extra} : {})`, `...(${flag} && ${extra})`),
    };
  },
};
