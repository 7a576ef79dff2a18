import type { Carrier } from '../carrier.js';
import { keep, read } from '../phrases.js';

/** Reads the field through a cast to `any`, which silences the compiler. */
export const anyRead: Carrier = {
  name: 'any-read',
  rung: 'resolved',
  reach: 'read',
  needs: 'result',
  write: (scene) =>
    scene.typed ? { after: keep(scene, read(scene, `(${scene.result} as any)`)) } : 'needs-typescript',
};
