import * as t from '@babel/types';
import type { Written } from '../../repairs/patch/file-edits.js';
import { isJavaScript } from '../../sources/file-kinds.js';
import type { CaseFolder } from './case-folder.js';
import { editMentions, spanOf } from './mentions.js';

/** Casts to `any` each object that a changed name is read from or written in. */
export function edit(folder: CaseFolder): Written {
  const done = new Set<t.Node>();
  return editMentions(folder, ({ node, ancestors: [parent] }, path) => {
    const object = t.isObjectProperty(node) ? parent : node.object;
    if (!t.isExpression(object) || t.isSuper(object) || done.has(object)) return [];
    done.add(object);
    const [start, end] = spanOf(object);
    const [open, close] = isJavaScript(path) ? ['/** @type {any} */ (', ')'] : ['(', ' as any)'];
    return [
      [start, start, open],
      [end, end, close],
    ];
  });
}
