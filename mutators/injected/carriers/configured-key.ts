import { type Carrier, marks } from '../carrier.js';
import { sampleCode } from '../phrases.js';

/** Passes a key whose name comes from run-time configuration. */
export const configuredKey: Carrier = {
  name: 'configured-key',
  rung: 'observed',
  reach: 'key',
  needs: 'member',
  write(scene) {
    const { name, sample } = scene.field;
    const member = (computed: string): string => `${marks.site}[${computed}]: ${sampleCode(sample)}`;
    if (scene.random.below(3) === 0) return { member: member(scene.setting(name)) };
    const chosen = scene.names.fresh('setting');
    return { before: [`const ${chosen} = ${scene.setting(name)};`], member: member(chosen) };
  },
};
