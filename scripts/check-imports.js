// Checks import directions in this project, or in the one that is named. Exit 1: a rule is broken.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { cruise } from 'dependency-cruiser';
import { declaredPackagesRule, importRules } from './import-rules.js';
import { productFiles } from './product-files.js';

process.chdir(process.argv[2] ?? fileURLToPath(new URL('..', import.meta.url)));

const files = productFiles('.');
const { dependencies = {} } = JSON.parse(readFileSync('package.json', 'utf8'));
const forbidden = [...importRules, declaredPackagesRule(Object.keys(dependencies))];
const { output } = await cruise(
  files,
  {
    validate: true,
    ruleSet: { forbidden },
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
  },
  { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
);

const problems = output.summary.violations.map(({ rule, from, to, via, cycle }) => {
  const way = (via ?? cycle)?.map(({ name }) => name) ?? [to];
  const reason = forbidden.find(({ name }) => name === rule.name).comment;
  return `${[from, ...way].join(' -> ')}\n  ${rule.name}: ${reason}`;
});
// Beside a TypeScript that it doesn't support, dependency-cruiser reads nothing and finds nothing wrong.
const read = new Set(output.modules.map(({ source }) => source));
const unread = files.filter((file) => !read.has(file));
if (unread.length > 0 || output.summary.totalDependenciesCruised === 0) {
  problems.push(
    `${unread[0] ?? files[0]}: its imports were not read. Check the versions of typescript and dependency-cruiser.`,
  );
}

for (const problem of problems) console.error(problem);
console.log(`import directions: ${files.length} files, ${problems.length} problems`);
process.exitCode = problems.length > 0 ? 1 : 0;
