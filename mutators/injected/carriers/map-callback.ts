import type { Carrier } from '../carrier.js';
import { keep, oneOf, read, use } from '../phrases.js';

/** Reads the field from each item of a list, in a callback. */
export const mapCallback: Carrier = {
  name: 'map-callback',
  rung: 'resolved',
  reach: 'item-read',
  needs: 'result',
  typeChecked: true,
  write(scene) {
    const item = oneOf(scene, 'item', 'entry', 'row', 'each', 'one', 'it', 'found');
    const parameter = scene.infers ? item : scene.typed ? `${item}: any` : `/** @type {any} */ ${item}`;
    const list = `${scene.result}.${scene.field.keys[0]}`;
    return { after: keep(scene, `${list}.map((${parameter}) => ${use(scene, read(scene, item))})`) };
  },
};
