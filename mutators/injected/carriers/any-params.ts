import type { Carrier } from '../carrier.js';
import { key, paramsWith } from '../phrases.js';

/** Passes the field in params that are cast to `any`. */
export const anyParams: Carrier = {
  name: 'any-params',
  rung: 'resolved',
  reach: 'key',
  needs: 'params',
  write: (scene) => (scene.typed ? { params: `${paramsWith(scene, key(scene))} as any` } : 'needs-typescript'),
};
