// `@next/codemod upgrade` installs packages, and so do some single codemods when its command line starts them.
// This applies the same transforms with the same options, and needs no network.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import semver from 'semver';

const inTool = createRequire(createRequire(import.meta.url).resolve('@next/codemod/package.json'));
const { TRANSFORMER_INQUIRER_CHOICES: codemods } = inTool('./lib/utils.js');
const { run } = inTool('jscodeshift/src/Runner.js');

const versionOf = (side) => JSON.parse(readFileSync(`sdk/${side}/package.json`, 'utf8')).version;
const isCrossed = ({ version }) => semver.lt(versionOf('before'), version) && semver.lte(version, versionOf('after'));
/** One converts another framework's project, and one sets up a linter. */
const notForCode = ['cra-to-next', 'next-lint-to-eslint-cli'];

const options = {
  parser: 'tsx',
  extensions: 'tsx,ts,jsx,js,mjs',
  ignorePattern: ['**/node_modules/**', '**/.next/**'],
  runInBand: true,
  babel: false,
};

const chosen = codemods.filter((each) => isCrossed(each) && !each.adoption && !notForCode.includes(each.value));
process.chdir('tree');
for (const { value } of chosen) await run(inTool.resolve(`./transforms/${value}.js`), [process.cwd()], options);
