import { type Carrier, marks } from '../carrier.js';
import { cast, splitCallee } from '../phrases.js';

/** Calls a method whose name comes from run-time configuration. */
export const configuredOperation: Carrier = {
  name: 'configured-operation',
  rung: 'observed',
  reach: 'call',
  needs: 'own-call',
  write(scene) {
    if (!scene.sdk) return 'needs-client';
    const [owner, method] = splitCallee(scene.callee);
    const [resource, chosen] = [scene.names.fresh('result'), scene.names.fresh('setting')];
    const untyped = scene.typed ? `${resource}: any = ${owner}` : `${resource} = ${cast(scene, owner, 'any')}`;
    return {
      before: scene.random.shuffle([`const ${untyped};`, `const ${chosen} = ${scene.setting(method)};`]),
      callee: `${resource}[${marks.site}${chosen}]`,
    };
  },
};
