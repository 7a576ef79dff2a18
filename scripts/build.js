// Transpiles the source folders to dist/, file for file. With --types, also emits declarations.
import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');

const entryPoints = readdirSync(root)
  .filter((folder) => ['src', 'corpus', 'mutators', 'scorer'].includes(folder))
  .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(root, folder, file)))
  .filter((file) => file.endsWith('.ts') && !file.endsWith('.d.ts'));

rmSync(dist, { recursive: true, force: true });
buildSync({ entryPoints, outbase: root, outdir: dist, format: 'esm', platform: 'node', target: 'node20.19' });
chmodSync(join(dist, 'src/cli/main.js'), 0o755);

if (process.argv.includes('--types')) {
  const tsc = createRequire(import.meta.url).resolve('typescript/lib/tsc.js');
  execFileSync(process.execPath, [tsc, '--project', root, '--emitDeclarationOnly', '--noCheck'], { stdio: 'inherit' });
}
