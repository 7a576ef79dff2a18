// Usage: node detect.mjs TREE CASE_JSON
// A small detector to start from. In files that mention the package, it looks for each changed name as a key or
// after a dot, and prints one finding a line.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

const [tree, caseFile] = process.argv.slice(2);
const { package: sdk, changes } = JSON.parse(readFileSync(caseFile, 'utf8'));

const searches = changes.map(({ id, kind, element }) => {
  const name = element.split('.').at(-1).replace(/\W/g, '\\$&');
  return { id, pattern: new RegExp(kind.startsWith('request-') ? `(?<![.\\w])${name}\\s*[:,]` : `\\.${name}\\b`) };
});

for (const file of readdirSync(tree, { recursive: true })) {
  if (!/\.[cm]?[jt]sx?$/.test(file) || !statSync(join(tree, file)).isFile()) continue;
  const text = readFileSync(join(tree, file), 'utf8');
  if (!text.toLowerCase().includes(sdk)) continue;
  for (const [index, line] of text.split('\n').entries()) {
    for (const { id, pattern } of searches) {
      if (pattern.test(line)) console.log(JSON.stringify({ file, line: index + 1, change: id, rung: 'static' }));
    }
  }
}
