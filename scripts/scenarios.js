// Runs the ready suite with no account. The GitHub stand-in is TypeScript among the tests, so it is bundled first.
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const bundle = new URL(`../dist/scenarios-demo-${process.pid}.js`, import.meta.url);
buildSync({
  entryPoints: [fileURLToPath(new URL('../tests/support/scenarios/demo.ts', import.meta.url))],
  outfile: fileURLToPath(bundle),
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
});
process.on('exit', () => rmSync(bundle, { force: true }));
await import(bundle.href);
