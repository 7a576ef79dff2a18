import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { schemaFiles } from '../scripts/schemas.js';

const read = (path: string) => readFileSync(path, 'utf8');
const validator = (name: string) => new Ajv({ strict: false }).compile(JSON.parse(read(`schemas/${name}.schema.json`)));

test('schemas/ is what `npm run schemas` writes', () => {
  expect(Object.fromEntries(readdirSync('schemas').map((name) => [name, read(`schemas/${name}`)]))).toEqual(
    schemaFiles,
  );
});

test.each([
  ['recipe', 'templates/init/recipe.yaml'],
  ['detector', 'templates/init/detector.yaml'],
  ['detector', 'examples/zod-v3-to-v4/detector.yaml'],
  ['scenarios', 'scenarios/scenarios.yaml'],
  ['vendor', 'corpus/vendors/stripe.yaml'],
])('the %s schema accepts %s, and refuses it with an unknown key', (name, path) => {
  const [isValid, value] = [validator(name), parse(read(path))];
  expect(isValid(value) || isValid.errors).toBe(true);
  expect(isValid({ ...value, nmae: 'x' })).toBe(false);
});

test('the findings schema wants a file and a line from 1', () => {
  const findings = [{ file: 'a.ts', line: 1, message: 'm' }, { file: 'a.ts', line: 0 }, { line: 1 }];
  expect(findings.map((finding) => validator('findings')([finding]))).toEqual([true, false, false]);
});
