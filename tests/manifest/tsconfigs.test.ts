import { expect, it } from 'vitest';
import { treeOf } from '../../corpus/model/tree.js';
import { tsconfigsOf } from '../../src/manifest/project/tsconfigs.js';
import { createWorkspace } from '../../src/typescript/workspace.js';
import { packageOf } from '../api/changes/packages.js';

it('lists for each project the copy of a types package that it has itself', () => {
  const types = packageOf('1.0.0', 'declare const env: string;', '@types/env');
  const workspace = createWorkspace({
    tree: treeOf({ 'a/tsconfig.json': '{}', 'a/app.ts': 'env;', 'b/tsconfig.json': '{}', 'b/app.ts': 'env;' }),
    packages: [packageOf('1.0.0', 'export {};')],
    installed: { packages: new Map(['a', 'b'].map((folder) => [`${folder}/node_modules/@types/env`, types])) },
  });
  const lists = Object.values(tsconfigsOf(workspace)).map((text) => JSON.parse(text).files);
  for (const folder of ['a', 'b']) {
    expect(lists).toContainEqual([`../tree/${folder}/node_modules/@types/env/index.d.ts`, `../tree/${folder}/app.ts`]);
  }
});
