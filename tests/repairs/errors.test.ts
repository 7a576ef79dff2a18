import { expect, test } from 'vitest';
import { treeOf } from '../../corpus/model/tree.js';
import { errorsOfProjects } from '../../src/repairs/compile/errors.js';
import { createWorkspace } from '../../src/typescript/workspace.js';

test("an import that the project can't resolve is an error, unless the compiler itself added it for JSX", () => {
  const exports = { '.': { types: './dist/index.d.ts' }, './jsx-runtime': { types: './dist/jsx.d.ts' } };
  const ui = {
    ...{ name: 'ui', version: '2.0.0', integrity: '2' },
    tree: treeOf({
      'package.json': JSON.stringify({ name: 'ui', exports }),
      'dist/index.d.ts': 'export declare const title: string;',
      'dist/jsx.d.ts': 'export namespace JSX { interface IntrinsicElements { p: {} } }',
    }),
  };
  const compilerOptions = { moduleResolution: 'node10', jsx: 'react-jsx', jsxImportSource: 'ui' };
  const tree = treeOf({
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    'page.tsx': "import { title } from 'ui';\nexport const page = <p>{title}</p>;",
  });
  const errorsIn = errorsOfProjects(createWorkspace({ tree, packages: [ui] }), ['page.tsx'], new Set(['page.tsx']));
  expect(errorsIn('page.tsx')).toMatchObject([{ code: 2307, text: "'ui'" }]);
});
