import { type Carrier, marks } from '../carrier.js';
import { callTo, keep, oneOf, read, use } from '../phrases.js';

/** Reads the field from the result of a function in another file, which makes the call. */
export const wrapper: Carrier = {
  name: 'wrapper',
  rung: 'resolved',
  reach: 'read',
  needs: 'own-call',
  typeChecked: true,
  write(scene) {
    if (!scene.sdk) return 'needs-client';
    if (!scene.hasModules) return 'needs-modules';
    const name = scene.names.fresh('loader');
    const parameter = oneOf(scene, 'client', 'api', 'sdk', 'gateway', 'provider');
    const body = [`return ${callTo(scene, `${parameter}.${scene.operation.element}`)};`];
    return {
      module: { name, parameter, type: 'Sdk', body },
      call: `${name}(${marks.client})`,
      after: keep(scene, use(scene, read(scene, scene.result))),
    };
  },
};
