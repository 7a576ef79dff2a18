import type { Carrier } from '../carrier.js';
import { keep, read, use } from '../phrases.js';

/** Reads the field from the variable that holds the result. */
export const resultRead: Carrier = {
  name: 'result-read',
  rung: 'static',
  reach: 'read',
  needs: 'result',
  typeChecked: true,
  write: (scene) => ({ after: keep(scene, use(scene, read(scene, scene.result))) }),
};
