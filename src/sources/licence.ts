import { posix } from 'node:path';
import { z } from 'zod';
import { sortBy } from '../../corpus/model/canonical.js';
import type { Tree } from '../../corpus/model/tree.js';
import { foldersUp, jsonAt, textAt } from './tree-text.js';

export const isLicenceFile = (path: string): boolean =>
  /^(?:(?:mit-)?licen[cs]e|copying|unlicense)(?:-\w+)?(?:\.(?:md|txt|rst|markdown|mit))?$/i.test(posix.basename(path));

/** The wording by which each licence is known. */
const wordings: Readonly<Record<string, RegExp>> = {
  'AGPL-3.0': /GNU Affero General Public License|\bAGPL/i,
  'LGPL-3.0': /GNU Lesser General Public License,? Version 3/i,
  'LGPL-2.1': /GNU Lesser General Public License,? Version 2/i,
  'GPL-3.0': /GNU General Public License,? (?:Version |v)3/i,
  'GPL-2.0': /GNU General Public License,? (?:Version |v)2/i,
  'FSL-1.1': /Functional Source License/i,
  'BUSL-1.1': /Business Source License/i,
  'Elastic-2.0': /Elastic License/i,
  'SSPL-1.0': /Server Side Public License/i,
  'MPL-2.0': /Mozilla Public License,? (?:Version |v\. ?)2/i,
  'Apache-2.0': /Apache License,? (?:Version )?2/i,
  MIT: /Permission is hereby granted, free of charge, to any person obtaining a copy/i,
  ISC: /Permission to use, copy, modify, and(?:\/or)? distribute this software for any purpose/i,
  'BSD-3-Clause': /Redistribution and use in source and binary forms(?=.{0,900}endorse or promote)/i,
  'BSD-2-Clause': /Redistribution and use in source and binary forms/i,
  Unlicense: /free and unencumbered software released into the public domain/i,
  'CC0-1.0': /CC0 1\.0 Universal/i,
};

/** A licence may quote others, so the one named first is taken. */
function recognise(written: string): string | undefined {
  const text = written.replace(/[\s#*>]+/g, ' ');
  const found = Object.entries(wordings).map(([id, wording]) => ({ id, at: text.search(wording) }));
  const id = sortBy(found, ({ at }) => at).find(({ at }) => at >= 0)?.id;
  const isMixed =
    /portions of this software .{0,200}licensed|Commons Clause|additional terms for|commercial licen[cs]e/i.test(text);
  return id && isMixed ? `${id}, with other terms` : id;
}

const declaredSchema = z.object({
  license: z.union([z.string().min(1).max(100), z.object({ type: z.string().max(100) }).transform(({ type }) => type)]),
});

/**
 * The licence nearest to `directory`: a file's, else that of a package.json. It is `other` for a file in wording that
 * is not known here, and `none` if the source says nothing.
 */
export function licenceOf(source: Tree, directory: string): string {
  const files = source.paths.filter(isLicenceFile);
  const folders = foldersUp(directory);
  const declared = (folder: string) => jsonAt(source, posix.join(folder, 'package.json'), declaredSchema)?.license;
  for (const folder of folders) {
    const own = files.filter((path) => posix.dirname(path) === folder);
    const known = own.map((path) => recognise(textAt(source, path))).find(Boolean);
    if (own.length > 0) return known ?? 'other';
  }
  return folders.map(declared).find(Boolean) ?? 'none';
}
