import { expect, it, vi } from 'vitest';
import { treeOf } from '../../../corpus/model/tree.js';
import { roomIn } from '../../../src/labels/oracle/room.js';
import { indexSites } from '../../../src/sites/site-index.js';
import { createWorkspace } from '../../../src/typescript/workspace.js';
import { packageOf } from '../../api/changes/packages.js';
import { casesOf, client, linesOf } from '../origins/release-setting.js';

vi.mock('../../../src/labels/oracle/room.js', { spy: true });
vi.mock('../../../src/sites/site-index.js', { spy: true });
const real = await vi.importActual<{ roomIn: typeof roomIn }>('../../../src/labels/oracle/room.js');

it('counts the spare checker and each parsed file, until they are let go', () => {
  const tree = treeOf({ 'used.ts': 'export const a = 1;', 'kept.ts': '', 'other.ts': 'export const b = 1;' });
  const workspace = createWorkspace({ tree, packages: [packageOf('1.0.0', 'export {};')] });
  const all = workspace.program(tree.paths);
  const kept = all.getSourceFiles().filter(({ fileName }) => fileName.endsWith('kept.ts'));
  const letGo = vi.fn();
  const room = roomIn(workspace.without([]), kept, { types: 1000, files: new WeakSet(), letGo });
  const crowded = room.typesThatFit();
  room.clear([]);
  expect(letGo).toHaveBeenCalled();
  expect(room.typesThatFit() - crowded).toBeCloseTo(1000);
  room.clear([workspace.program(['used.ts'])]);
  expect(room.typesThatFit() - crowded).toBeGreaterThan(1000);
  const held = workspace.parsedFiles().flatMap(({ fileName }) => /tree\/(.*)/.exec(fileName)?.[1] ?? []);
  expect(held.sort()).toEqual(['kept.ts', 'used.ts']);
});

it('gives an upgrade the same labels when the index has to be let go and made again', async () => {
  const files = {
    'a/tsconfig.json': '{ "compilerOptions": { "strict": true, "jsx": "react-jsx", "module": "preserve" } }',
    'a/bill.ts': `${client}\nexport const invoice = await stripe.invoices.retrieve('id');\ninvoice.period_end;`,
    'b/tsconfig.json': '{ "compilerOptions": { "strict": true, "module": "preserve" } }',
    'b/show.ts': "import { invoice } from '../a/bill';\n(invoice as any).plans;\ninvoice.memo.length;",
  };
  const [roomy] = (await casesOf(files)).cases;
  expect(indexSites).toHaveBeenCalledTimes(1);
  vi.mocked(roomIn).mockImplementationOnce((workspace, kept, spare) => real.roomIn(workspace, kept, spare, 0));
  const [tight] = (await casesOf(files)).cases;
  expect(indexSites).toHaveBeenCalledTimes(3);
  expect(linesOf(tight).filter((line) => line.includes('affected'))).toHaveLength(3);
  expect(tight).toEqual(roomy);
});
