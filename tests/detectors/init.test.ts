import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { list } from 'tar';
import { expect, it } from 'vitest';
import { exampleNames } from '../../src/detectors/init.js';
import { corpus } from '../results/workbench.js';
import { scratch } from '../support/scratch.js';

it('suggests the steps that the README shows', async () => {
  const { stderr } = await corpus('init', scratch(), '--manifest', 'v2:starter');
  const steps = stderr.split('\n').filter((line) => line.startsWith('  '));
  expect(steps).toHaveLength(3);
  expect(readFileSync('README.md', 'utf8')).toContain(steps.map((line) => line.trim()).join('\n'));
});

it('starts from an example, and gates on a selection whose manifest it bundles', async () => {
  const folder = scratch();
  const { stdout, stderr } = await corpus(
    'init',
    folder,
    '--example',
    'zod-v3-to-v4',
    '--manifest',
    'v1.1:to=4,package=zod',
  );
  expect(stdout).toContain('package.json');
  expect(stderr).toContain('npm install\n  corpus run v1.1:package=zod,to=4 --detector');
  expect(readFileSync(join(folder, '.github/workflows/corpus.yml'), 'utf8')).toContain(
    'MANIFEST: "v1.1:to=4,package=zod"',
  );
  const packed: string[] = [];
  await list({ file: join(folder, '.github/corpus.tar.gz'), onReadEntry: ({ path }) => packed.push(path) });
  expect(packed).toContain('package/manifests/v1.1/digest.txt');
});

it('keeps installed tools and results out of the commit, unless the folder has a .gitignore', async () => {
  const [fresh, own] = [scratch(), scratch({ '.gitignore': 'dist\n' })];
  for (const folder of [fresh, own]) expect((await corpus('init', folder, '--force')).code).toBe(0);
  expect(readFileSync(join(fresh, '.gitignore'), 'utf8')).toMatch(/^node_modules$.*^score\.json$/ms);
  expect(readFileSync(join(own, '.gitignore'), 'utf8')).toBe('dist\n');
});

it.each([
  ['--example', 'eslnt', 'Did you mean "eslint"'],
  ['--manifest', 'starter:package=zod', 'no package "zod"'],
])('refuses %s %s', async (flag, value, cause) => {
  expect(await corpus('init', scratch(), flag, value)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
});

it('gives each example that needs a tool a package.json that installs it', () => {
  const lacking = exampleNames().filter((name) => !existsSync(join('examples', name, 'package.json')));
  expect(lacking).toEqual(['agent']);
});
