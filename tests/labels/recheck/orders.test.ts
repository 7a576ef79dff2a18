import { expect, it } from 'vitest';
import { absentPackage, treeOf } from '../../../corpus/model/tree.js';
import { ordersOf } from '../../../src/labels/recheck/real-install/orders.js';

it('a real install keeps the types that only came with those which the source never had', () => {
  const pin = (name: string, version: string) => ({ name, version, integrity: '', content: '' });
  const source = treeOf({
    'package.json': JSON.stringify({ dependencies: { links: '2.0.0' } }),
    'package-lock.json': JSON.stringify({ packages: { 'node_modules/links': { version: '2.0.0' } } }, null, 2),
    'a.js': "import 'links';",
  });
  const { before, after } = ordersOf(source, '.', {
    moved: [
      { before: pin('links', '2.0.0'), after: pin('links', '4.0.0') },
      { before: pin('@types/links', '2.1.0'), after: absentPackage('@types/links') },
    ],
    installed: { before: { 'node_modules/@types/view': pin('@types/view', '16.0.0') }, after: {}, missing: [] },
  });
  expect(before.manifests.get('.')?.dependencies).toEqual({ links: '2.0.0', '@types/links': '2.1.0' });
  expect(after.manifests.get('.')?.dependencies).toEqual({ links: '4.0.0', '@types/view': '16.0.0' });
});
