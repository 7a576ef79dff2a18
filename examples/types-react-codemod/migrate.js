import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const tool = createRequire(import.meta.url).resolve('types-react-codemod/bin/types-react-codemod.cjs');
const majorOf = (side) => Number.parseInt(JSON.parse(readFileSync(`sdk/${side}/package.json`, 'utf8')).version, 10);

for (const major of [18, 19].filter((each) => majorOf('before') < each && each <= majorOf('after'))) {
  execFileSync(process.execPath, [tool, `preset-${major}`, 'tree', '--yes'], { stdio: 'inherit' });
}
