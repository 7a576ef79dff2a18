import { expect, it } from 'vitest';
import { type Package, treeOf } from '../../corpus/model/tree.js';
import { createWorkspace } from '../../src/typescript/workspace.js';
import { packageOf } from '../api/changes/packages.js';

const linked = (name: string, code: string, dependencies = {}, version = '1.0.0'): Package =>
  packageOf(version, { 'package.json': JSON.stringify({ name, version, dependencies }), 'index.d.ts': code }, name);

const shared = linked('shared', "export * from 'leaf';", { leaf: '*' });
const install = {
  'node_modules/a': linked('a', "export * from 'shared';"),
  'node_modules/b': linked('b', "export * from 'shared';"),
  'node_modules/leaf': linked('leaf', 'export const leaf: 1;'),
  'node_modules/a/node_modules/shared': shared,
  'node_modules/b/node_modules/shared': shared,
};

function loadedFrom(packages: Record<string, Package>): string[] {
  const workspace = createWorkspace({
    tree: treeOf({ 'app.ts': "import 'a';\nimport 'b';" }),
    packages: [packageOf('1.0.0', 'export {};')],
    installed: { packages: new Map(Object.entries(packages)) },
  });
  const names = workspace.program(['app.ts']).getSourceFiles();
  return names.flatMap(({ fileName }) => /node_modules\/(.*(shared|leaf))\//.exec(fileName)?.[1] ?? []).sort();
}

it('loads one of several copies of a release', () => {
  expect(loadedFrom(install)).toEqual(['a/node_modules/shared', 'leaf']);
});

it('loads each copy that finds other dependencies', () => {
  const other = linked('leaf', 'export const leaf: 2;', {}, '2.0.0');
  expect(loadedFrom({ ...install, 'node_modules/b/node_modules/leaf': other })).toEqual([
    'a/node_modules/shared',
    'b/node_modules/leaf',
    'b/node_modules/shared',
    'leaf',
  ]);
});

it('loads each copy whose dependency finds other dependencies', () => {
  const middle = linked('leaf', "export * from 'end';", { end: '*', shared: '*' });
  const nested = { 'node_modules/a/node_modules/leaf': middle, 'node_modules/b/node_modules/leaf': middle };
  const alike = { ...install, ...nested, 'node_modules/end': linked('end', 'export {};') };
  expect(loadedFrom(alike)).toEqual(['a/node_modules/leaf', 'a/node_modules/shared']);
  const other = linked('end', 'export {};', {}, '2.0.0');
  expect(loadedFrom({ ...alike, 'node_modules/b/node_modules/end': other })).toHaveLength(4);
});
