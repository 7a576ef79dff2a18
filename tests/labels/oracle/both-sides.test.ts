import { describe, expect, it } from 'vitest';
import { treeOf } from '../../../corpus/model/tree.js';
import { bothSides, leastTypes } from '../../../src/labels/oracle/both-sides.js';
import { projectProgram } from '../../../src/typescript/project-program.js';
import { projectsOf } from '../../../src/typescript/projects.js';
import { createWorkspace } from '../../../src/typescript/workspace.js';
import { packageOf } from '../../api/changes/packages.js';

const workspace = createWorkspace({
  tree: treeOf({ 'app.ts': 'export const one = 1;' }),
  packages: [packageOf('1.0.0', 'export const sdk: number;', 'stripe')],
});

/** Sides whose checkers are as heavy as the test says, and the sides that were opened, in order. 100 is `leastTypes`. */
function sidesWithRoomFor(limit: number, whenCleared = limit) {
  const [project] = projectsOf(workspace, ['app.ts']);
  if (!project) throw new Error('the tree has no project');
  const compiled = projectProgram(workspace, project, project.paths);
  const types = { old: 0, now: 0 };
  const opened: string[] = [];
  const cleared: number[] = [];
  const sides = bothSides(
    (side) => {
      opened.push(side);
      return { ...compiled, program: { ...compiled.program, getTypeCount: () => (types[side] * leastTypes) / 100 } };
    },
    {
      typesThatFit: () => ((cleared.length > 0 ? whenCleared : limit) * leastTypes) / 100,
      clear: (own) => cleared.push(own.length),
    },
  );
  return { ...sides, types, opened, cleared };
}

describe('the two sides of a project', () => {
  it('opens a side when it is wanted, and keeps it while there is room', () => {
    const { now, lighten, types, opened } = sidesWithRoomFor(100);
    const first = now();
    types.now = 100;
    lighten();
    expect(now()).toBe(first);
    expect(opened).toEqual(['now']);
  });

  it('opens both afresh once their checkers together are too heavy', () => {
    const { old, now, lighten, types, opened } = sidesWithRoomFor(100);
    now();
    old();
    Object.assign(types, { old: 60, now: 60 });
    lighten();
    now();
    old();
    expect(opened).toEqual(['now', 'old', 'now', 'old']);
  });

  it('clears the room before it lets a checker go', () => {
    const { now, lighten, types, opened, cleared } = sidesWithRoomFor(100, 200);
    now();
    expect(cleared).toEqual([]);
    types.now = 150;
    lighten();
    now();
    expect([opened, cleared]).toEqual([['now'], [1]]);
  });

  it('clears a full room before it opens a side', () => {
    const { now, cleared } = sidesWithRoomFor(99, 200);
    now();
    expect(cleared).toEqual([0]);
  });

  it('allows no more the next time, if many files were checked before the room was full', () => {
    const { now, lighten, types, opened } = sidesWithRoomFor(100);
    for (let file = 0; file < 100; file++) {
      types.now = file % 25 === 24 ? 105 : 50;
      lighten();
      now();
    }
    expect(opened).toHaveLength(5);
  });

  it('does not start afresh for each file where each needs more than the room', () => {
    const { now, lighten, types, opened } = sidesWithRoomFor(100);
    types.now = 500;
    for (let file = 0; file < 10; file++) {
      lighten();
      now();
    }
    expect(opened).toEqual(['now', 'now']);
  });
});
