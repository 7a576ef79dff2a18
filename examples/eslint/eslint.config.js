// One rule for each change in case.json. A rule whose id is a change's id needs no mapping in detector.yaml.
import { readFileSync } from 'node:fs';
import parser from '@typescript-eslint/parser';

const { changes } = JSON.parse(readFileSync('case.json', 'utf8'));

/** A request property is a key in a call's argument. A response property or an operation is the name after a dot. */
function ruleFor({ kind, element }) {
  const name = `Identifier[name=${JSON.stringify(element.split('.').at(-1))}]`;
  const selector = kind.startsWith('request-')
    ? `CallExpression ObjectExpression > Property[computed=false] > ${name}.key`
    : `MemberExpression[computed=false] > ${name}.property`;
  return { create: (context) => ({ [selector]: (node) => context.report({ node, message: `${element}: ${kind}` }) }) };
}

export default [
  {
    files: ['**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}'],
    languageOptions: { parser },
    plugins: { change: { rules: Object.fromEntries(changes.map((change) => [change.id, ruleFor(change)])) } },
    rules: Object.fromEntries(changes.map(({ id }) => [`change/${id}`, 'error'])),
  },
];
