import { describe, expect, it } from 'vitest';
import { treeOf } from '../../../corpus/model/tree.js';
import { bothSides } from '../../../src/labels/oracle/both-sides.js';
import { projectProgram } from '../../../src/typescript/project-program.js';
import { projectsOf } from '../../../src/typescript/projects.js';
import { createWorkspace } from '../../../src/typescript/workspace.js';
import { packageOf } from '../../api/changes/packages.js';

const workspace = createWorkspace({
  tree: treeOf({ 'app.ts': 'export const one = 1;' }),
  packages: [packageOf('1.0.0', 'export const sdk: number;', 'stripe')],
});

/** Sides whose checkers have as many types as the test says, and the sides that were opened, in order. */
function sidesWithRoomFor(limit: number) {
  const [project] = projectsOf(workspace, ['app.ts']);
  if (!project) throw new Error('the tree has no project');
  const compiled = projectProgram(workspace, project, project.paths);
  const types = { old: 0, now: 0 };
  const opened: string[] = [];
  const sides = bothSides(
    (side) => {
      opened.push(side);
      return { ...compiled, program: { ...compiled.program, getTypeCount: () => types[side] } };
    },
    () => limit,
  );
  return { ...sides, types, opened };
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
