// Usage: node scan.js CASE_JSON TREE. Makes rules from the case's changes, and hands over to ast-grep.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

const [caseFile, tree] = process.argv.slice(2);
const { changes } = JSON.parse(readFileSync(caseFile, 'utf8'));

/** A request property is a key of an object. A response property or an operation is the name after a dot. */
function ruleFor({ kind, element }) {
  const regex = `^${element.split('.').at(-1).replace(/\W/g, '\\$&')}$`;
  if (!kind.startsWith('request-')) {
    return { kind: 'property_identifier', regex, inside: { kind: 'member_expression', field: 'property' } };
  }
  const key = { kind: 'property_identifier', inside: { kind: 'pair', field: 'key' } };
  return { regex, any: [key, { kind: 'shorthand_property_identifier' }], inside: { kind: 'arguments', stopBy: 'end' } };
}

// `metadata` comes back with each match, and tells corpus which change it is for.
const rules = changes.flatMap((change) =>
  ['TypeScript', 'Tsx', 'JavaScript'].map((language) => ({
    id: `${change.id}-${language}`,
    language,
    rule: ruleFor(change),
    metadata: { change: change.id, rung: 'static' },
  })),
);

writeFileSync('rules.yml', rules.map((rule) => JSON.stringify(rule)).join('\n---\n'));
const scan = ['scan', '--rule', 'rules.yml', '--json', '--include-metadata', '--no-ignore', 'hidden', tree];
const { status, error } = spawnSync('ast-grep', scan, { stdio: 'inherit' });
if (error) throw error;
process.exitCode = status ?? 2;
