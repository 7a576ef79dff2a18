import type { ProjectProgram } from '../../typescript/project-program.js';
import type { Room } from './room.js';

/** Under this, fresh checkers would spend most of their time on the types that every file needs. */
export const leastTypes = 130_000;
/** So that a project whose every file needs more than the limit is not checked afresh for each of them. */
const growth = 1.1;

/** One project before and after an upgrade. Each program is opened when it is wanted. */
export interface BothSides {
  old(): ProjectProgram;
  now(): ProjectProgram;
  /** Lets both programs go if their checkers have grown too heavy. To be called while no type or symbol is held. */
  lighten(): void;
}

export function bothSides(open: (side: 'old' | 'now') => ProjectProgram, room: Room): BothSides {
  const held = new Map<'old' | 'now', ProjectProgram>();
  let allowed = leastTypes;
  const programs = () => [...held.values()].map(({ program }) => program);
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
      makeRoom();
      if (types() <= Math.max(allowed, room.typesThatFit())) return;
      allowed = types() * growth;
      held.clear();
    },
  };
}
