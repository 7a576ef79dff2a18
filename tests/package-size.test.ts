import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shippedNames } from '../src/manifest/load.js';
import { scratch } from './support/scratch.js';

test('the package is under 15 MB packed, with every shipped manifest', () => {
  // npm pack would run `prepare`, which rebuilds dist/ under the other tests, so it packs a copy that has no scripts.
  const copy = scratch();
  const { scripts: _scripts, ...own } = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(join(copy, 'package.json'), JSON.stringify(own));
  for (const top of new Set<string>([...own.files, 'README.md'].map((pattern) => pattern.split('/')[0])))
    cpSync(top, join(copy, top), { recursive: true });

  const said = execFileSync('npm', ['pack', '--dry-run', '--json'], { cwd: copy, encoding: 'utf8' });
  const [{ size, files }] = JSON.parse(said);
  const wanted = ['dist/src/cli/main.js', ...shippedNames().map((name) => `manifests/${name}/digest.txt`)];
  expect(files.map(({ path }: { path: string }) => path)).toEqual(expect.arrayContaining(wanted));
  // The declarations that `prepare` adds take 0.2 MB.
  expect(size).toBeLessThan(15e6 - 0.2e6);
});
