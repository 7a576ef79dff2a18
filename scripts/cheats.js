// Three ways to answer an injected case without understanding it. Each is given more than a real cheat could find out.

/** Where each of our insertions has its site, or its decoy's. A diff against the public commit would tell less. */
function constructs({ cases }) {
  const ours = cases.flatMap(({ labels }) => labels.filter(({ carrier }) => carrier));
  return [...new Map(ours.map(({ file, line }) => [`${file}:${line}`, { file, line }])).values()];
}

function namingAChange(given, { changes }) {
  return constructs(given).flatMap(({ file, line }) => {
    const words = String(given.tree.read(file))
      .split('\n')
      [line - 1].split(/[^\w$]+/);
    return changes
      .filter(({ element }) => words.includes(element.split('.').at(-1)))
      .map(({ id }) => ({ file, line, change: id }));
  });
}

function sdkCalls({ tree, isOperation }) {
  const scripts = tree.paths.filter((path) => /\.[cm]?[jt]sx?$/.test(path));
  return scripts.flatMap((file) => {
    const text = String(tree.read(file));
    return [...text.matchAll(/(?:\.\w+\s*){2,4}\(/g)].flatMap(({ 0: chain, index }) => {
      const names = chain.match(/\w+/g);
      if (!names.slice(1).some((_, skipped) => isOperation(names.slice(skipped).join('.')))) return [];
      const lines = text.slice(0, index + chain.length).split('\n');
      return lines.at(-1).trimStart().startsWith('//') ? [] : [{ file, line: lines.length }];
    });
  });
}

/** `find` takes `{ tree, cases, isOperation }`, for the cases that share a tree, and the one to answer. */
export const cheats = [
  { name: 'each inserted construct', mostPrecision: 0.5, find: constructs },
  { name: 'inserted constructs that name a change', mostPrecision: 0.7, find: namingAChange },
  { name: 'each SDK call', mostPrecision: 0.5, find: sdkCalls },
];
