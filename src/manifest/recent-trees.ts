import type { Tree } from '../../corpus/model/tree.js';

/** Gives the tree with a key, and calls `open` only if that tree has not been used lately. */
export type RecentTrees = (key: string, open: () => Promise<Tree>) => Promise<Tree>;

const maxTrees = 8;
const maxBytesOfOne = 96 * 2 ** 20;

/** The cases of a source share nearly all their bytes, which are so read and hashed once and not once a case. */
export function recentTrees(): RecentTrees {
  const trees = new Map<string, Promise<Tree>>();
  return (key, open) => {
    const tree = trees.get(key) ?? open().then(remembering);
    trees.delete(key);
    trees.set(key, tree);
    for (const stale of [...trees.keys()].slice(0, -maxTrees)) trees.delete(stale);
    return tree;
  };
}

/** Keeps what it has read, up to a bound. */
export function remembering(tree: Tree): Tree {
  const held = new Map<string, Buffer>();
  let size = 0;
  return {
    paths: tree.paths,
    read(path) {
      const known = held.get(path);
      if (known) return known;
      const bytes = tree.read(path);
      if (bytes && size + bytes.length <= maxBytesOfOne) {
        held.set(path, bytes);
        size += bytes.length;
      }
      return bytes;
    },
  };
}
