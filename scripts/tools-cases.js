// The real tools of the table, and the rule that gives each its cases. It reads packages and versions, never a label.
import semver from 'semver';
import { sha256, sortBy } from '../dist/corpus/model/canonical.js';
import { sourceOf } from '../dist/src/manifest/load.js';

const codemod = { against: ['breaking', 'behavior', 'deprecated'] };

/**
 * `example` is a folder of examples/, and `npm` the package whose version the table gives. Recall is over the sites of
 * the severities in `against`. A tool with `packages` is for the upgrades of those that cross one of its `majors`.
 */
export const tools = [
  { example: 'tsc', npm: 'typescript', against: ['breaking'] },
  { example: 'no-deprecated', npm: '@typescript-eslint/eslint-plugin', against: ['deprecated'] },
  { ...codemod, example: 'zod-v3-to-v4', npm: 'zod-v3-to-v4', packages: ['zod'], majors: [4] },
  { ...codemod, example: 'ai-sdk-codemod', npm: '@ai-sdk/codemod', packages: ['ai'], majors: [4, 5, 6, 7] },
  { ...codemod, example: 'next-codemod', npm: '@next/codemod', packages: ['next'], majors: [13, 14, 15, 16] },
  {
    ...codemod,
    example: 'types-react-codemod',
    npm: 'types-react-codemod',
    packages: ['react', 'react-dom', '@types/react', '@types/react-dom'],
    majors: [18, 19],
  },
];

function isFor({ packages, majors }, before, after) {
  const crosses = (major) => semver.major(before.version) < major && major <= semver.major(after.version);
  return !packages || (packages.includes(before.name) && majors.some(crosses));
}

/** The ids of the real upgrades that a tool is for, in a seeded order, so that the first few are a fair draw. */
export function casesFor(tool, manifest) {
  const ids = manifest.cases
    .filter(({ origin }) => origin === 'release')
    .filter((each) => {
      const { sdk } = sourceOf(manifest, each);
      return !sdk.openapi && isFor(tool, sdk, each.after.package);
    })
    .map(({ id }) => id);
  return sortBy(ids, (id) => sha256(`${manifest.seed} ${id}`));
}
