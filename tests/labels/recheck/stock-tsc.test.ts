import { realpathSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ownPath } from '../../../src/io/own-package.js';
import { compile, projectsIn } from '../../../src/labels/recheck/real-install/stock-tsc.js';
import { scratch } from '../../support/scratch.js';

it('checks a project that lists JavaScript, although its own tsconfig does not allow it', async () => {
  const files = {
    'tsconfig.json': '{ "files": ["old.js", "app.ts"] }',
    'old.js': 'export const pay = 1;',
    'app.ts': "import { pay } from './old.js';\nexport const wrong: string = pay;",
  };
  const root = realpathSync(scratch(files));
  const [project] = projectsIn(root, Object.keys(files), 'pay');
  const errors = await compile(project!, root, ownPath('node_modules'));
  expect(errors).toContainEqual(expect.objectContaining({ file: 'app.ts', line: 2, code: 'TS2322' }));
});
