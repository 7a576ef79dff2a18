// `npx @ai-sdk/codemod v5` starts jscodeshift 52 times, and each parses every file. This applies the same transforms to
// the same files in the same order, in one process.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

const tool = resolve(import.meta.dirname, 'node_modules/@ai-sdk/codemod/dist');
const inTool = createRequire(join(tool, 'bin/codemod.js'));
const j = inTool('jscodeshift').withParser('tsx');

const majorOf = (side) => Number.parseInt(JSON.parse(readFileSync(`sdk/${side}/package.json`, 'utf8')).version, 10);
// The package exports no list of its transforms, so their order is read from its command's text.
const listed = [...readFileSync(join(tool, 'bin/codemod.js'), 'utf8').matchAll(/^ {2}"(v(\d+)\/[\w/-]+)",?$/gm)];
if (listed.length === 0) throw new Error('this version of @ai-sdk/codemod lists its transforms in another way');
const transforms = listed
  .filter(([, , major]) => majorOf('before') < Number(major) && Number(major) <= majorOf('after'))
  .map(([, name]) => join(tool, 'codemods', `${name}.js`))
  // One that it lists is not in the package, and its command goes on without it.
  .filter((path) => existsSync(path))
  .map((path) => inTool(path).default);

function scriptsIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return /^(\..*|node_modules|dist|build)$/.test(entry.name) ? [] : scriptsIn(path);
    return /(?<!\.min|\.bundle)\.js$|\.(jsx|[cm]js|es6?|tsx?)$/.test(entry.name) ? [path] : [];
  });
}

/** jscodeshift with one parse and one walk of `source`. Its nodes are frozen, so a transform throws where it would edit. */
function indexed(source) {
  const root = j(source);
  const paths = root.find(j.Node).paths();
  for (const { value } of paths)
    for (const part of [value, ...Object.values(value).filter(Array.isArray)]) Object.freeze(part);
  const byType = new Map();
  root.find = (type, filter) => {
    if (!byType.has(type)) byType.set(type, j(paths.filter(({ value }) => type.check(value))));
    return byType.get(type).filter(({ value }) => !filter || j.match(value, filter));
  };
  return Object.assign((given) => (given === source ? root : j(given)), j);
}

/** The new text, if there is one. Like jscodeshift, it goes on after a transform fails on a file. */
function applied(transform, file, jscodeshift, onError) {
  try {
    const text = transform(file, { j: jscodeshift, jscodeshift, report() {}, stats() {} }, {});
    return text && text !== file.source ? text : undefined;
  } catch (error) {
    return onError(error);
  }
}

function migrate(path) {
  let source = readFileSync(path, 'utf8');
  let quick;
  for (const transform of transforms) {
    quick ??= indexed(source);
    // The index only tells which transforms have nothing to do. Every edit comes from jscodeshift as it is.
    if (!applied(transform, { path, source }, quick, () => true)) continue;
    const text = applied(transform, { path, source }, j, (error) => console.log(`${path}: ${error.message}`));
    if (!text) continue;
    writeFileSync(path, text);
    [source, quick] = [text, undefined];
  }
}

for (const path of scriptsIn(resolve('tree'))) {
  try {
    migrate(path);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    console.log(`${path}: ${error.message}`);
  }
}
