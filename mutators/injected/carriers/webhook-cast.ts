import type { Carrier } from '../carrier.js';
import { cast, keep, oneOf, read, use } from '../phrases.js';

/** Reads the field from an event's payload, cast to the resource that it holds. */
export const webhookCast: Carrier = {
  name: 'webhook-cast',
  rung: 'resolved',
  reach: 'event-read',
  needs: 'result',
  typeChecked: true,
  write(scene) {
    if (!scene.sdk) return 'needs-client';
    const { element, keys } = scene.field;
    const payloadOf = (event: string, sdk: string): string =>
      cast(scene, [event, ...keys.slice(0, -1)].join('.'), `${sdk}.${element.slice(0, element.lastIndexOf('.'))}`);
    const payload = scene.names.fresh('result');
    const declare = (value: string): string => `const ${payload} = ${value.replace(/^\((.*)\)$/, '$1')};`;
    const value = use(scene, read(scene, payload));
    if (scene.sdk.importedAs) {
      return { after: [declare(payloadOf(scene.result, scene.sdk.importedAs)), ...keep(scene, value)] };
    }
    if (!scene.hasModules) return 'needs-modules';
    const name = scene.names.fresh('action');
    const parameter = oneOf(scene, 'event', 'evt', 'incoming', 'notification');
    return {
      module: { name, parameter, type: 'Sdk.Event', body: [declare(payloadOf(parameter, 'Sdk')), `return ${value};`] },
      after: keep(scene, `${name}(${scene.result})`),
    };
  },
};
