import { expect } from 'vitest';
import type { Package } from '../../../corpus/model/tree.js';
import { packageOf } from '../../api/changes/packages.js';
import { casesOf } from './release-setting.js';

export type Files = Record<string, string>;
type Declarations = string | Files;

/** The case of a tree whose package `pay` moves between these declarations, with other packages installed beside it. */
export async function upgrade(files: Files, old: Declarations, now: Declarations, linked: Package[] = [], more = {}) {
  const side = { packages: new Map(linked.map((own) => [`node_modules/${own.name}`, own])) };
  const moved = { to: packageOf('2.0.0', now), installed: { before: side, after: side }, ...more };
  const [draft] = (await casesOf(files, moved, { sdk: packageOf('1.0.0', old), vendor: 'pay' })).cases;
  return draft!;
}
export type Draft = Awaited<ReturnType<typeof upgrade>>;

/** What a finding on each line would meet, where that is a site or a doubt. */
export function verdicts({ labels }: Draft): Record<string, string> {
  const open = labels.filter(({ verdict }) => verdict !== 'unaffected');
  const affectedLast = open.toSorted((a, b) => Number(!a.reason) - Number(!b.reason));
  return Object.fromEntries(affectedLast.map(({ file, line, reason }) => [`${file}:${line}`, reason ?? 'affected']));
}

/** Each line that ends in `//= verdict`. */
export function expected(files: Files): Record<string, string> {
  const marks = Object.entries(files).flatMap(([file, text]) =>
    text.split('\n').flatMap((line, index) => {
      const verdict = /\/\/= (\S+)/.exec(line)?.[1];
      return verdict ? [[`${file}:${index + 1}`, verdict]] : [];
    }),
  );
  return Object.fromEntries(marks);
}

export async function expectMarked(...given: Parameters<typeof upgrade>): Promise<Draft> {
  const draft = await upgrade(...given);
  expect(verdicts(draft)).toEqual(expected(given[0]));
  return draft;
}

export const tsconfig = (compilerOptions: object, more = {}) => JSON.stringify({ compilerOptions, ...more });
