import type { ProjectProgram } from '../../typescript/project-program.js';

/** What a worker's heap can give to a project's files and checkers, with some left for the collector to work in. */
const roomBytes = 1.4e9;
/** Parsed and bound, with the site index's share. */
const bytesOfCharacter = 32;
/** With its symbols, and what a checker notes of the nodes that have it. */
const bytesOfType = 1600;
/** Under this, fresh checkers would spend most of their time on the types that every file needs. */
const leastTypes = 130_000;
/** So that a project whose every file needs more than the limit is not checked afresh for each of them. */
const growth = 1.1;

/** One project before and after an upgrade. Each program is opened when it is wanted. */
export interface BothSides {
  old(): ProjectProgram;
  now(): ProjectProgram;
  /** Lets both programs go if their checkers have grown too heavy. To be called while no type or symbol is held. */
  lighten(): void;
}

/** Counts decide when checkers are replaced, and not the heap, so every machine asks each one the same questions. */
export function bothSides(
  open: (side: 'old' | 'now') => ProjectProgram,
  typesThatFit: (compiled: ProjectProgram) => number = roomBeside,
): BothSides {
  const held = new Map<'old' | 'now', ProjectProgram>();
  let limit: number | undefined;

  function get(side: 'old' | 'now'): ProjectProgram {
    const compiled = held.get(side) ?? open(side);
    held.set(side, compiled);
    limit ??= typesThatFit(compiled);
    return compiled;
  }

  return {
    old: () => get('old'),
    now: () => get('now'),
    lighten() {
      const types = [...held.values()].reduce((sum, { program }) => sum + program.getTypeCount(), 0);
      if (limit === undefined || types <= limit) return;
      held.clear();
      limit = types * growth;
    },
  };
}

function roomBeside({ program }: ProjectProgram): number {
  const characters = program.getSourceFiles().reduce((sum, { text }) => sum + text.length, 0);
  return Math.max(leastTypes, (roomBytes - characters * bytesOfCharacter) / bytesOfType);
}
