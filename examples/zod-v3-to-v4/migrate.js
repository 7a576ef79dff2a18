// The codemod edits the files of one tsconfig. A tree may have none or many, so this writes one for all of it.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

writeFileSync(
  'tsconfig.json',
  JSON.stringify({ compilerOptions: { allowJs: true, jsx: 'preserve' }, include: ['tree'] }),
);
const { status, error } = spawnSync('zod-v3-to-v4', ['tsconfig.json'], { stdio: 'inherit' });
if (error) throw error;
process.exitCode = status ?? 2;
