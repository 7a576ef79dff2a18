import type { ProjectProgram } from '../../typescript/project-program.js';
import type { Room } from './room.js';

/** Under this, fresh checkers would spend most of their time on the types that every file needs. */
export const leastTypes = 130_000;
/** Checkers that fill the room in fewer files than this may grow past it next time, or the check would hardly advance. */
const leastFiles = 20;
const growth = 1.1;

/** One project before and after an upgrade. Each program is opened when it is wanted. */
export interface BothSides {
  old(): ProjectProgram;
  now(): ProjectProgram;
  /** Lets both programs go if their checkers have grown too heavy. To be called before each file, with no type held. */
  lighten(): void;
}

export function bothSides(open: (side: 'old' | 'now') => ProjectProgram, room: Room): BothSides {
  const held = new Map<'old' | 'now', ProjectProgram>();
  let allowed = leastTypes;
  let files = 0;
  const programs = (): ProjectProgram['program'][] => [...held.values()].map(({ program }) => program);
  const types = (): number => programs().reduce((sum, program) => sum + program.getTypeCount(), 0);

  function makeRoom(): void {
    if (Math.max(types(), leastTypes) > room.typesThatFit()) room.clear(programs());
  }

  function get(side: 'old' | 'now'): ProjectProgram {
    if (!held.has(side)) makeRoom();
    const compiled = held.get(side) ?? open(side);
    held.set(side, compiled);
    return compiled;
  }

  return {
    old: () => get('old'),
    now: () => get('now'),
    lighten() {
      files++;
      makeRoom();
      if (types() <= Math.max(allowed, room.typesThatFit())) return;
      if (files < leastFiles) allowed = types() * growth;
      files = 0;
      held.clear();
    },
  };
}
