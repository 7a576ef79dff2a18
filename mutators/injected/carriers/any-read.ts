import type { Carrier } from '../carrier.js';
import { cast, keep, read } from '../phrases.js';

/** Reads the field through a cast to `any`, which silences the compiler. */
export const anyRead: Carrier = {
  name: 'any-read',
  rung: 'resolved',
  reach: 'read',
  needs: 'result',
  write: (scene) => ({ after: keep(scene, read(scene, cast(scene, scene.result, 'any'))) }),
};
